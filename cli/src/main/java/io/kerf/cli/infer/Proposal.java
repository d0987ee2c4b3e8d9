package io.kerf.cli.infer;

import io.kerf.options.Format;
import io.kerf.schema.Schema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A way to read a file.
 *
 * @param schema null if the format has its own
 * @param options as a user writes them
 * @param doubts sentences on what may be wrong, and what to do then
 */
public record Proposal(Format format, @Nullable Schema schema, Map<String, String> options, List<String> doubts) {}
