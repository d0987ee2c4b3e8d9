/**
 * Turns fields into typed vectors, a column at a time.
 */
@NullMarked
package io.kerf.decode;

import org.jspecify.annotations.NullMarked;
