/**
 * Conditions that an engine pushes down, so that rows which cannot match are not decoded.
 */
@NullMarked
package io.kerf.filter;

import org.jspecify.annotations.NullMarked;
