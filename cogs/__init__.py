"""Everything Discord: one cog per job, the router and the publisher."""
