package io.kerf.tests.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.kerf.embedded.ListingFileSystem;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.functional.RemoteIterators;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListingFileSystemTest {
    @Test
    void filesAreListedWithTheirSizesAndNoOwnerIsLookedUp(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a"), "123");
        Files.writeString(Files.createDirectory(folder.resolve("p=1")).resolve("b"), "12345");
        try (FileSystem fs = new ListingFileSystem()) {
            fs.initialize(URI.create("file:///"), new Configuration());
            assertThat(RemoteIterators.toList(fs.listFiles(new org.apache.hadoop.fs.Path(folder.toUri()), true)))
                    .extracting(file -> file.getPath().getName(), FileStatus::getLen, FileStatus::getOwner)
                    .containsExactlyInAnyOrder(tuple("a", 3L, ""), tuple("b", 5L, ""));
        }
    }
}
