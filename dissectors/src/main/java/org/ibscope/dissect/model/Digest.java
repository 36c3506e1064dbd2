package org.ibscope.dissect.model;

import com.carrotsearch.hppc.BitMixer;

/**
 * Folds several numbers into one map key. Sixty-four well-mixed bits tell apart far more things than are ever kept, and
 * finding one takes no object and no comparison of its parts.
 */
public final class Digest {
    /** The digest of nothing. It differs from run to run, so that no capture can be made to collide. */
    public static final long EMPTY = BitMixer.mix64(System.nanoTime());

    private Digest() {}

    public static long with(long digest, long number) {
        return BitMixer.mix64(digest + number);
    }

    public static long of(long first, long second) {
        return with(with(EMPTY, first), second);
    }
}
