/**
 * Finds each column's field in a batch of records. Nothing is copied or decoded here.
 */
@NullMarked
package io.kerf.cut;

import org.jspecify.annotations.NullMarked;
