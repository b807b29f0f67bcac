"""Import, fetch and snapshot builds."""
