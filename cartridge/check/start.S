# The host's way in from Linux, and its way back.
    .globl _start, system_call, stack_pointer
_start:
    call run_host

# The number comes last, so that the six arguments are in place already.
system_call:
    mv a7, a6
    ecall
    ret

stack_pointer:
    mv a0, sp
    ret
