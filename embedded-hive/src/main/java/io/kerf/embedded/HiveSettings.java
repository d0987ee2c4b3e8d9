package io.kerf.embedded;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** The settings of a self-contained Hive. They suit a HiveServer2 too. */
public final class HiveSettings {
    private HiveSettings() {}

    /** The settings that keep all of Hive's files under {@code scratch}. */
    public static Map<String, String> under(Path scratch) throws IOException {
        Properties template = new Properties();
        try (InputStream in = HiveSettings.class.getResourceAsStream("settings.properties")) {
            template.load(in);
        }
        String folder = scratch.toAbsolutePath().toString();
        Map<String, String> settings = new TreeMap<>();
        for (String name : template.stringPropertyNames()) {
            settings.put(name, template.getProperty(name).replace("@DIR@", folder));
        }
        return settings;
    }
}
