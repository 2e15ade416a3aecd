const NAMES = {
  engine_room: "Engine Room",
  cargo_bay: "Cargo Bay",
  iris: "IRIS",
  iris_phase: "IRIS phase",
  the_spark: "The Spark",
  set_up: "Set-up",
  "spark-riders": "Spark Riders",
  "car-wars": "Car Wars",
  auto: "The best installed",
  builtin: "Built-in",
  piper: "Natural",
};

export const number = (value) => value.toLocaleString("en");

export function name(value) {
  if (typeof value === "number") return number(value);
  if (Object.hasOwn(NAMES, value)) return NAMES[value];
  return value[0].toUpperCase() + value.slice(1).replaceAll("_", " ");
}

export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
