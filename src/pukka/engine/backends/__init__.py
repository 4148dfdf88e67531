"""The two ways to run the kernel. `kernel.jit` chooses one, and nothing else imports them."""
