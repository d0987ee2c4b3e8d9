/**
 * Proposes how to read a file, from a sample of it. This is the only place in Kerf that guesses, and it says where it
 * does. {@code Inference} asks each guesser in turn to fill in a {@code Draft}.
 */
@NullMarked
package io.kerf.cli.infer;

import org.jspecify.annotations.NullMarked;
