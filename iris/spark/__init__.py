"""The rules of Spark Riders 3000, with no I/O, clock or English."""
