/**
 * Writes fixedwidth and delimited files with the options that read them. An engine checks a {@link io.kerf.write.Sink}
 * while it plans, and in each task hands {@link io.kerf.write.Row}s to a {@link io.kerf.write.RowWriter}. A value that
 * would not read back equal fails the write.
 */
@NullMarked
package io.kerf.write;

import org.jspecify.annotations.NullMarked;
