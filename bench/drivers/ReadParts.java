import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ColumnValues;
import io.netloom.dataset.parquet.ParquetInput;
import io.netloom.dataset.store.folder.FileRanges;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * {@code ReadParts netloom|parquet-java PASSES FILE...} reads every column of each file into arrays. It prints the number
 * of values and a hash of them and of the rows' ends, and then the passes' times.
 */
public final class ReadParts {
    private static long values;
    private static long hash;

    /** Keeps the compiler from leaving out a column that nothing uses. */
    static volatile ColumnValues latest;

    public static void main(String[] args) throws IOException {
        List<Path> files = Arrays.stream(args).skip(2).map(Path::of).toList();
        read(args[0], files, ReadParts::digest);
        System.out.println(values + " " + hash);
        Passes.time(Integer.parseInt(args[1]), pass -> read(args[0], files, column -> latest = column));
    }

    private static void read(String side, List<Path> files, Consumer<ColumnValues> action) throws IOException {
        for (Path file : files) {
            if (side.equals("netloom")) {
                readOurs(file, action);
            } else {
                ParquetJavaColumns.read(file, action);
            }
        }
    }

    private static void readOurs(Path file, Consumer<ColumnValues> action) throws IOException {
        try (ParquetInput input = ParquetInput.open(new FileRanges(file))) {
            List<Column> columns = input.columns();
            for (int group = 0; group < input.rowGroups(); group++) {
                for (Column column : columns) {
                    action.accept(input.read(group, column.name()));
                }
            }
        }
    }

    private static void digest(ColumnValues column) {
        boolean text = column.array() instanceof Object[];
        for (int row = 0; row < column.rows(); row++) {
            for (int i = column.start(row); i < column.end(row); i++, values++) {
                long bits =
                        text ? String.valueOf(column.getString(i)).hashCode() : Double.hashCode(column.getDouble(i));
                hash = 31 * hash + bits;
            }
            hash = 31 * hash + column.end(row);
        }
    }
}
