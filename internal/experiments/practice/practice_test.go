package practice

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/webgl"
)

// sample is an answer in testdata/<task>.txt. There "=== outcome | name" starts an
// answer, and "--- outcome | old | new" is that answer with one thing replaced. An
// outcome is "pass", or a code with its "@line" and its locations if it has them.
// test/pictures/practice.spec.js runs the same files in a browser.
type sample struct{ outcome, name, text string }

func samplesOf(t testing.TB, id string) (samples []sample) {
	content, err := os.ReadFile("testdata/" + id + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range strings.Split("\n"+string(content), "\n=== ")[1:] {
		pieces := strings.Split(section, "\n--- ")
		heading, text, _ := strings.Cut(pieces[0], "\n")
		outcome, name, _ := strings.Cut(heading, " | ")
		samples = append(samples, sample{outcome, name, text})
		for _, change := range pieces[1:] {
			parts := strings.Split(strings.ReplaceAll(strings.TrimSpace(change), `\n`, "\n"), " |")
			old, replacement := strings.TrimSpace(parts[1]), strings.TrimSpace(parts[2])
			if !strings.Contains(text, old) {
				t.Fatalf("%s lacks %q", name, old)
			}
			samples = append(samples, sample{parts[0], name + ": " + change, strings.Replace(text, old, replacement, 1)})
		}
	}
	return samples
}

// offline draws every picture alike, so that the state alone decides.
func offline() *webgl.Context { return offlineDrifting(0) }

// offlineDrifting draws each picture that much redder than the one before.
func offlineDrifting(drift byte) *webgl.Context {
	var red byte
	return webgl.NewOffline(func(call *webgl.Call) (float64, bool) {
		if call.Name == "readPixels" {
			red += drift
			call.Args[6].Data[0], call.Args[6].Data[3] = red, 255
		}
		return 0, false
	})
}

// handIn builds the experiment as the player does, and gives its verdict.
// attempt is a text, with what the player keeps between the builds that judge it.
type attempt struct {
	Topic, Text string
	memory      lab.Memory
}

func handIn(t testing.TB, gl *webgl.Context, submission *attempt) (*lab.Drawing, *Verdict) {
	gl.Reset()
	values := param.Values{"task": {Text: submission.Topic}}
	drawing, err := build(&lab.Stage{GL: gl, Values: values, Submission: &lab.Submission{Topic: submission.Topic, Text: submission.Text}, Memory: &submission.memory})
	if err != nil {
		t.Fatal(err)
	}
	return drawing, verdictOf(drawing)
}

func verdictOf(drawing *lab.Drawing) *Verdict { return drawing.Describe(nil).Detail.(taskView).Verdict }

func outcomeOf(verdict *Verdict, withLocations bool) (outcome string) {
	if verdict.Passed {
		return "pass"
	}
	if verdict.Hidden {
		outcome = "hidden "
	} else if verdict.InFirstFrame {
		outcome = "first "
	} else if verdict.InSecondFrame {
		outcome = "second "
	}
	if outcome += verdict.Problem.Code; verdict.Problem.Line > 0 {
		outcome += fmt.Sprint("@", verdict.Problem.Line)
	}
	if withLocations {
		outcome += fmt.Sprint(" ", verdict.Problem.Args["first"], "-", verdict.Problem.Args["last"])
	}
	return outcome
}

var needsBrowser = regexp.MustCompile(`picture|(stray|lost)Instance|wrongSize|shader(Compile|Convert|Link|Newer)`)

func TestAnswersGetTheirVerdicts(t *testing.T) {
	for _, task := range tasks {
		samples := append(samplesOf(t, task.id), sample{"empty", "nothing", ""}, sample{"empty", "a comment", "// 稍后\n/* */"})
		passing := 0
		for _, sample := range samples {
			if needsBrowser.MatchString(sample.outcome) {
				continue
			}
			gl := offline()
			if task.takesShader && sample.outcome != "pass" {
				// Only its picture shows that an answer with its own shader is wrong.
				gl = offlineDrifting(100)
			}
			_, verdict := handIn(t, gl, &attempt{Topic: task.id, Text: sample.text})
			if found := outcomeOf(verdict, strings.Contains(sample.outcome, "-")); found != sample.outcome {
				t.Errorf("%s, %s: got %s %v", task.id, sample.name, found, verdict.Problem)
			} else if verdict.Passed {
				passing++
			}
		}
		if passing < 2 {
			t.Errorf("%s passes in %d forms", task.id, passing)
		}
	}
}

func TestAnAnswerMeansTheSameHoweverItWasSaved(t *testing.T) {
	forms := map[string]func(string) string{
		"CRLF":            func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"CR":              func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"BOM":             func(text string) string { return "\uFEFF" + text },
		"no-break spaces": func(text string) string { return strings.ReplaceAll(text, " ", "\u00A0") },
		"wide spaces":     func(text string) string { return strings.ReplaceAll(text, "  ", "\u3000\u200B") },
		"tabs":            func(text string) string { return strings.ReplaceAll(text, "\n", " \t\n\t") },
	}
	for _, task := range tasks {
		for _, sample := range samplesOf(t, task.id) {
			if sample.outcome != "pass" && !strings.HasPrefix(sample.outcome, "fullWidth") {
				continue
			}
			for name, form := range forms {
				_, verdict := handIn(t, offline(), &attempt{Topic: task.id, Text: form(sample.text)})
				if found := outcomeOf(verdict, false); found != sample.outcome {
					t.Errorf("%s, %s, with %s: got %s", task.id, sample.name, name, found)
				}
			}
		}
	}
}

func TestAFailedAnswerIsToldWhichGivenDataItHides(t *testing.T) {
	for _, each := range []struct{ task, text, hidden string }{
		{"offsets", "glm::vec2 translations[100];", "translations"},
		{"offsets", "const translations = new Float32Array(200)", "translations"},
		{"mat4", "unsigned int amount = 100000; glm::mat4* modelMatrices = new glm::mat4[amount];", "modelMatrices"},
		{"draw", "int spare, amount = 100000;", "amount"},
		{"mat4", "unsigned int buffer; glGenBuffers(1, &buffer);", ""},
		{"draw", "{ int amount = 1; }", ""},
	} {
		_, verdict := handIn(t, offline(), &attempt{Topic: each.task, Text: each.text})
		if verdict.Passed || verdict.Redeclared != each.hidden {
			t.Errorf("%s: %+v", each.text, verdict)
		}
	}
}

func TestARightAnswerDrawsAmountCopiesHoweverManyMeshesTheyHave(t *testing.T) {
	for _, task := range tasks {
		drawing, _ := handIn(t, offline(), &attempt{Topic: task.id, Text: samplesOf(t, task.id)[0].text})
		if copies := *drawing.Describe(nil).Copies; copies != task.amounts[0] {
			t.Errorf("%s: %d copies of %d", task.id, copies, task.amounts[0])
		}
	}
}

// frameOf gives the names of the reader's calls in one frame.
func frameOf(gl *webgl.Context, drawing *lab.Drawing) (names []string) {
	frame := &lab.Frame{Width: 800, Height: 400}
	drawing.Backdrop(frame)
	gl.Hooks.Watch = func(call *webgl.Call) { names = append(names, call.Name) }
	drawing.Draw(frame)
	gl.Hooks.Watch = nil
	return names
}

func TestARefusedTextKeepsTheLastPictureOfItsOwnTask(t *testing.T) {
	gl := offline()
	submission := &attempt{Topic: "divisor", Text: "glVertexAttribDivisor(2, 1); glDrawArrays(GL_TRIANGLES, 0, 6);"}
	wanted := []string{"vertexAttribDivisor", "drawArrays"}
	for _, text := range []string{submission.Text, "for (;;);", "）", "for (int i = 0; i < 1999; i++) glDrawArrays(GL_TRIANGLES, 0, 6);"} {
		submission.Text = text
		if drawing, _ := handIn(t, gl, submission); !slices.Equal(frameOf(gl, drawing), wanted) {
			t.Errorf("after %q the frame is %v", text, frameOf(gl, drawing))
		}
	}
	submission.Topic, submission.Text = "mat4", "）"
	if drawing, _ := handIn(t, gl, submission); frameOf(gl, drawing) != nil {
		t.Errorf("another task draws %v", frameOf(gl, drawing))
	}
}

func TestAPanicBecomesAVerdictAndKeepsTheLastPicture(t *testing.T) {
	const good = "glVertexAttribDivisor(2, 1); glDrawArrays(GL_TRIANGLES, 0, 6);"
	for stage, text := range map[string]string{
		// The pictures of a right answer are compared, and a wrong one is first sent in a frame.
		"judging":   "glVertexAttribDivisor(9, 1); glVertexAttribDivisor(2, 1); glVertexAttribDivisor(1, columns);",
		"replaying": good + "glVertexAttribDivisor(9, 1);",
	} {
		gl := webgl.NewOffline(func(call *webgl.Call) (float64, bool) {
			if call.Name == "vertexAttribDivisor" && call.Args[0].Number == 9 {
				panic("broken")
			}
			return 0, false
		})
		submission := &attempt{Topic: "divisor", Text: good}
		drawing, _ := handIn(t, gl, submission)
		gl.Counters = webgl.Counters{}
		wanted, counted := frameOf(gl, drawing), gl.Counters
		submission.Text = text
		// The second build is as after a lost context.
		for range 2 {
			drawing, _ = handIn(t, gl, submission)
			gl.Counters = webgl.Counters{}
			if frameOf(gl, drawing); gl.Counters != counted {
				t.Errorf("%s: counted %+v, not %+v", stage, gl.Counters, counted)
			}
			if verdict := verdictOf(drawing); !verdict.Refused || outcomeOf(verdict, false) != "labFault" {
				t.Errorf("%s: %+v", stage, verdict)
			}
			if found := frameOf(gl, drawing); !slices.Equal(found, wanted) {
				t.Errorf("%s: the frame is %v", stage, found)
			}
		}
	}
}

func TestReplayingAnAnswerAllocatesNothing(t *testing.T) {
	for _, task := range tasks {
		gl, frame := offline(), &lab.Frame{Width: 800, Height: 400}
		drawing, _ := handIn(t, gl, &attempt{Topic: task.id, Text: samplesOf(t, task.id)[0].text})
		if allocations := testing.AllocsPerRun(2, func() { drawing.Backdrop(frame); drawing.Draw(frame) }); allocations > 0 {
			t.Errorf("%s: %v allocations", task.id, allocations)
		}
	}
}

func TestJudgingLeavesNoObjectBehind(t *testing.T) {
	gl, live := offline(), 0
	gl.Hooks.Watch = func(call *webgl.Call) {
		if strings.HasPrefix(call.Name, "create") {
			live++
		} else if strings.HasPrefix(call.Name, "delete") {
			live--
		}
	}
	for _, task := range tasks {
		if review(&lab.Stage{GL: gl, Submission: &lab.Submission{Topic: task.id, Text: samplesOf(t, task.id)[0].text}}, task); live != 0 {
			t.Fatalf("%s leaves %d objects", task.id, live)
		}
	}
}

func TestEveryProblemAndNameHasItsWords(t *testing.T) {
	read := func(patterns ...string) (all string) {
		for _, pattern := range patterns {
			paths, _ := filepath.Glob(pattern)
			for _, path := range paths {
				content, _ := os.ReadFile(path)
				all += string(content)
			}
		}
		return all
	}
	words := read("../../../web/experiments/practice/*.js")
	raised := regexp.MustCompile(`(?:(?:Fail|refuse|NewFinding)\(|(?:failAt|NewProblem|differs)\([^",\n]*, )"(\w+)"[,)]`).FindAllStringSubmatch(read("*.go", "*/*.go", "../../glstate/*.go", "../../diagnose/array.go", "../../diagnose/buffer.go", "../../diagnose/format.go", "../../diagnose/divisor.go", "../../diagnose/overlap.go"), -1)
	if len(raised) < 100 {
		t.Fatalf("only %d problems were found", len(raised))
	}
	for _, match := range raised {
		if !strings.Contains(words, "'problem."+match[1]+"'") {
			t.Errorf("no words for %s", match[1])
		}
	}
	for _, task := range tasks {
		goal, _ := task.run(nil, 0)
		for _, name := range goal.listed {
			if !strings.Contains(words, "'practice.name."+name) {
				t.Errorf("no words for %s", name)
			}
		}
	}
}

// FuzzAnswer holds that any text gets a verdict, and that what is drawn stays within the limits.
func FuzzAnswer(f *testing.F) {
	for number, task := range tasks {
		for _, sample := range samplesOf(f, task.id) {
			if !strings.Contains(sample.name, ": ") {
				f.Add(uint8(number), sample.text)
			}
		}
	}
	for _, each := range variationsOf(f, 120) {
		f.Add(uint8(slices.Index(tasks, each.task)), each.text())
	}
	f.Fuzz(func(t *testing.T, number uint8, text string) {
		gl, task := offline(), tasks[int(number)%len(tasks)]
		drawing, verdict := handIn(t, gl, &attempt{Topic: task.id, Text: text})
		if verdict.Passed != (verdict.Problem == nil) {
			t.Fatalf("the verdict is %+v", verdict)
		}
		frame := &lab.Frame{Width: 800, Height: 400}
		drawing.Backdrop(frame)
		gl.Counters = webgl.Counters{}
		if drawing.Draw(frame); gl.Counters.Triangles > 3000 || gl.Counters.DrawCalls > 2003 {
			t.Fatalf("it draws %+v", gl.Counters)
		}
		if outcomeOf(verdictOf(drawing), false) == "labFault" {
			// Judged with nothing to catch it, the panic shows its stack.
			task.judge(text, &offscreenRenderer{painter: painter{gl: gl}})
			t.Fatal("it panics when it is replayed")
		}
	})
}
