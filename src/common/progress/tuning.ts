// Every constant that trades latency against CPU. Times are in milliseconds.

/** Work that completes in microtasks would starve timers and I/O, so it runs in slices of this length. */
export const SLICE_MS = 0.7;
/** A clock reading costs a third of a small send, so quick work reads it only once in this many operations. */
export const MAX_STRIDE = 32;
/** Work is quick if a whole stride took less than this. */
export const QUICK_MS = 0.05;

/** After nothing has happened for this long, each round of polls offers the core to other threads. */
export const SHARE_CORE_AFTER = 0.01;
/** And after this long, the event loop has a turn between rounds. */
export const POLL_PER_TURN_AFTER = 0.02;
/** Longer than a sleeping peer takes to wake and do a little work, or two ends never get back to polling. */
export const SLEEP_AFTER = 0.3;
/** Waking from a sleep this long means that requests are too far apart for polling to pay. */
export const LONG_SLEEP = 3;
/** The waits that then go straight to sleep: enough for a request and its answer, whichever way they complete. */
export const SPARSE_WAITS = 4;
/** When UCX has refused to sleep for this long, polls go on a timer that slows to `MAX_BACK_OFF`. */
export const BACK_OFF_AFTER = 1;
export const MAX_BACK_OFF = 16;
/** Outgoing bytes put the back-off off by their time at this speed, up to `MAX_OUTGOING_MS`. */
export const SLOWEST_BYTES_PER_MS = 1e6;
export const MAX_OUTGOING_MS = 250;

export const POLLS_PER_ROUND = 24;
/** UCX hands work from one poll to the next without counting it, and lets a worker sleep on such work. */
export const EMPTY_POLLS_BEFORE_SLEEP = 4;
/** A yield that takes this much longer than the quickest ran another thread, which may well be the peer. */
export const SWITCHED_MS = 0.002;
/** And one that takes this long gave the core to a thread that keeps it: sleeping wakes sooner. */
export const PREEMPTED_MS = 1;
/** V8's compiler threads cause a few while a program warms up. */
export const MAX_PREEMPTIONS = 4;
/** After this many waits that polling did not end, more and more waits go straight to sleep. */
export const PATIENT_MISSES = 3;
export const MAX_SKIPPED_WAITS = 64;
/** The same after preemptions: about a tenth of a second of busy traffic. */
export const MAX_CONTENDED_WAITS = 4096;

/** Asking for a request's status costs a tenth of a callback, so this many pending ones do without. */
export const MAX_POLLED_REQUESTS = 4;
/** UCX does not count every completion, so statuses are checked after this many empty polls too. */
export const POLLS_BETWEEN_CHECKS = 3;
/** While a large message arrives in fragments: how often to poll in a row, and how many may find nothing. */
export const MAX_FRAGMENT_POLLS = 64;
export const MAX_FRAGMENT_MISSES = 6;
export const FRAGMENT_POLLS_PER_CHECK = 8;
/** Polls inside the call that posts a receive: about 15 µs, which outlasts a turn of the peer's event loop. */
export const MAX_POLLS_AHEAD = 256;
/** The most receives that go without those, after they were in vain. */
export const MAX_POLL_AHEAD_PAUSE = 255;

/** A connection on one machine gets a ring once it has sent this many messages within this time. */
export const BUSY_MESSAGES = 32;
export const BUSY_WITHIN_MS = 20;
/** Looks at a ring inside a receive, for about as long. */
export const MAX_RING_POLLS_AHEAD = 16_384;
/** After this many polls, messages that nobody has asked for are copied out of a ring, so that their sender can go on. */
export const RING_UNWANTED_POLLS = 128;
/** After this many empty polls a ring sleeps, although its worker is kept awake by others. */
export const RING_IDLE_POLLS = 2048;

/** This many messages in a row leave at once. Only later ones wait for a batch. */
export const SHORT_BURST = 16;
export const MAX_BATCHED_BYTES = 2048;
export const BATCH_BYTES = 32 * 1024;
export const MAX_BATCHES_QUEUED_BYTES = 1024 * 1024;
