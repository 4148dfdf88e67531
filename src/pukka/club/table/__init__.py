"""One table, and the hall that holds them.

A table is its log of `events`. `state` is what they add up to, and `replay` adds them. `live`
stores new ones, with their `outcomes`, and only then tells the `audience`. `showing` is the one way
out to a client.
"""
