import java.nio.file.Files;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

/** A tour of the API with the generated Java client: {@code Tour URL CAVE MAZE}. */
public class Tour {
  public static void main(String[] args) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(args[0]);
    var cave = new Input().input(args[1]);
    var maze = new Input().input(args[2]);
    var solver = new SolveApi(client);
    var drawer = new DrawApi(client);

    var sand = solver.solve(cave, null).getRegolithReservoirSolution();
    var answers = sand.getAnswers();
    print("cave", answers.getPart1(), answers.getPart2(), sand.getDetails().getFloorY());
    var loop = solver.solvePuzzle("pipe-maze", maze, null).getPipeMazeSolution();
    answers = loop.getAnswers();
    print("maze", answers.getPart1(), answers.getPart2(), loop.getDetails().getStart().getPipe());

    var check = new CheckApi(client).check(maze, null, 9, null).getChecks().get(0);
    var mistake = check.getMistakes().stream().filter(m -> m.getLookAt() != null).findFirst().get();
    var cell = mistake.getLookAt();
    print("check", check.getVerdict(), mistake.getId(), cell.getX(), cell.getY());

    print("text", drawer.draw(maze, 2, null, null, null, null, null, null, null).split("\n")[1]);
    var picture = drawer.drawJson(cave, null, "499,7,501,8", 1, null, null, null);
    var grain = picture.getOrder().get(0);
    var row = picture.getRows().get(0);
    print("json", picture.getLeft(), picture.getTop(), row, grain.get(0), grain.get(1));
    var png = Files.readAllBytes(drawer.drawPng(maze, null, null, null, null, null, null).toPath());
    print("png", Byte.toUnsignedInt(png[0]), png[1], png[2], png[3]);
    print("puzzle", new ServiceApi(client).listPuzzles(null).getPuzzles().get(0).getId());

    try {
      solver.solve(new Input().input("S7\nL#"), null);
    } catch (ApiException error) {
      var problem = problem(client, error);
      print("error", problem.getCode(), problem.getLine(), problem.getColumn());
    }
    try {
      solver.solvePuzzle("sudoku", maze, null);
    } catch (ApiException error) {
      print("error", problem(client, error).getCode());
    }
  }

  static Problem problem(ApiClient client, ApiException error) throws Exception {
    return client.getObjectMapper().readValue(error.getResponseBody(), Problem.class);
  }

  static void print(Object... words) {
    System.out.println(Arrays.stream(words).map(String::valueOf).collect(Collectors.joining(" ")));
  }
}
