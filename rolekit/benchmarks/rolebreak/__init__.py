"""RoleBreak: long scripted conversations, each turn held to a rubric."""
