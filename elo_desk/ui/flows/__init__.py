"""Tasks that take several steps. Any page may start one, through its flow.py."""
