/**
 * The one vocabulary of options: each is declared once, and checked before any task starts.
 */
@NullMarked
package io.kerf.options;

import org.jspecify.annotations.NullMarked;
