"""The This Week page, and the plan of weeks."""
