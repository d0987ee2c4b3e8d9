/** Seeded data, and races in which Kerf and its peers run alternately, warm, and must agree. */
@NullMarked
package io.kerf.benchmark;

import org.jspecify.annotations.NullMarked;
