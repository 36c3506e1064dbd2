package org.ibscope.dissect.pipeline;

/** Lets workers through one stage in the order of their batches. */
final class Turnstile {
    /** Most turns come within this time. After a longer wait, the delay of waking matters little. */
    private static final long AWAKE_NANOS = 400_000;

    private volatile long next;
    private volatile boolean abandoned;

    /** Waits for a batch's turn; false if the run was abandoned. */
    boolean await(long batch) throws InterruptedException {
        if (next != batch) {
            sleepUntil(batch - 1);
            stayAwakeFor(batch);
            sleepUntil(batch);
        }
        return !abandoned;
    }

    /** The stage would stand idle while the next in line woke. Yielding, unlike spinning, leaves the core to the JIT compiler. */
    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on the yield.
    private void stayAwakeFor(long turn) {
        long start = System.nanoTime();
        while (next != turn && System.nanoTime() - start < AWAKE_NANOS) {
            Thread.yield();
        }
    }

    private void sleepUntil(long turn) throws InterruptedException {
        if (next < turn) {
            synchronized (this) {
                while (next < turn && !abandoned) {
                    wait();
                }
            }
        }
    }

    synchronized void pass(long batch) {
        next = batch + 1;
        notifyAll();
    }

    synchronized void abandon() {
        abandoned = true;
        notifyAll();
    }
}
