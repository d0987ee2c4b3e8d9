/**
 * What every stage shares. Data flows through the packages in this order: options, plan, open, frame, cut, decode,
 * vector. The table package joins the stages, and is where an engine starts.
 */
@NullMarked
package io.kerf;

import org.jspecify.annotations.NullMarked;
