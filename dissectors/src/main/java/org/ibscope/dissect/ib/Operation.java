package org.ibscope.dissect.ib;

/** What a packet does, whatever its service. */
public enum Operation {
    SEND,
    WRITE,
    READ_REQUEST,
    READ_RESPONSE(true),
    ACKNOWLEDGE(true),
    ATOMIC_ACKNOWLEDGE(true),
    COMPARE_SWAP,
    FETCH_ADD,
    RESYNC,
    FLUSH,
    ATOMIC_WRITE,
    CNP,
    UNKNOWN;

    private final boolean isResponse;

    Operation() {
        this(false);
    }

    Operation(boolean isResponse) {
        this.isResponse = isResponse;
    }

    /** Whether it bears the PSN of the request that it answers. */
    public boolean isResponse() {
        return isResponse;
    }

    public boolean isRequest() {
        return !isResponse() && this != CNP && this != UNKNOWN;
    }

    public boolean hasPayload() {
        return this == SEND || this == WRITE || this == READ_RESPONSE || this == ATOMIC_WRITE;
    }
}
