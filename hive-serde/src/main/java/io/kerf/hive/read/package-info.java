/** Hands Kerf's batches to Hive, as rows or as vectorized batches. */
@NullMarked
package io.kerf.hive.read;

import org.jspecify.annotations.NullMarked;
