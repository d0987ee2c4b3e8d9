/**
 * Lists files and packs them into splits.
 */
@NullMarked
package io.kerf.plan;

import org.jspecify.annotations.NullMarked;
