"""How well IRIS hears and how soon she answers, beside stock engines."""
