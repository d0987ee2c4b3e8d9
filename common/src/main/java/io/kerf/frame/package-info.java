/**
 * Finds records in plain bytes, and gives each to exactly one slice of the file.
 */
@NullMarked
package io.kerf.frame;

import org.jspecify.annotations.NullMarked;
