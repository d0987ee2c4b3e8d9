package io.kerf.table;

import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.LAYOUT;
import static io.kerf.options.Vocabulary.LAYOUT_TEXT;

import io.kerf.KerfException;
import io.kerf.frame.ByteOrderMark;
import io.kerf.frame.Window;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.text.Encoding;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Reads a layout table or copybook into the options, once, so that tasks need no copy of the file. */
final class LayoutFile {
    private static final int MOST_BYTES = 8 << 20;

    private LayoutFile() {}

    static Options include(Options options, Configuration conf) {
        Option<String> option = options.has(COPYBOOK) ? COPYBOOK : LAYOUT;
        if (!options.has(option) || options.has(LAYOUT_TEXT)) {
            return options;
        }
        String name = option + " " + options.get(option);
        try (InputStream in = open(new Path(options.get(option)), conf)) {
            Window window = new Window(Window.DEFAULT_CHUNK, 0);
            window.open(name, in, () -> 0);
            Encoding encoding = ByteOrderMark.read(window, Encoding.UTF8);
            if (window.require(MOST_BYTES + 1)) {
                throw KerfException.reading(
                        name,
                        "it is over 8 MB. Option " + option + " names the description of the fields, not the data.");
            }
            return options.with(LAYOUT_TEXT, encoding.show(window.bytes, window.position, window.limit));
        } catch (FileNotFoundException e) {
            throw KerfException.reading(name, "there is no such file. Set " + option + " to its full path or URI.", e);
        } catch (IOException | IllegalArgumentException e) {
            throw KerfException.reading(name, String.valueOf(e.getMessage()), e);
        }
    }

    private static InputStream open(Path path, Configuration conf) throws IOException {
        return path.getFileSystem(conf).open(path);
    }
}
