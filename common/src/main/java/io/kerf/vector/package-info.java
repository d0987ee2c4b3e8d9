/**
 * Decoded columns, as plain arrays that an engine's own vectors wrap.
 */
@NullMarked
package io.kerf.vector;

import org.jspecify.annotations.NullMarked;
