"""IRIS, the ship's computer of Spark Riders 3000, as a table speaker."""
