package practice

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
)

// perFile answers share one run of g++, most of which goes into the headers.
const perFile = 100

func runForReal(t *testing.T, variations []*variation) map[int]*outcome {
	outcomes := map[int]*outcome{}
	byLanguage := map[string][]int{}
	for number, each := range variations {
		byLanguage[each.language] = append(byLanguage[each.language], number)
	}
	for _, number := range byLanguage["glsl"] {
		outcomes[number] = compileShader(t, variations[number].text())
	}
	maps.Copy(outcomes, runInNode(t, variations, byLanguage["webgl"]))
	var group sync.WaitGroup
	var lock sync.Mutex
	cores := make(chan bool, 2)
	for numbers := range slices.Chunk(byLanguage["cpp"], perFile) {
		group.Go(func() {
			cores <- true
			some := runInC(t, variations, numbers)
			<-cores
			lock.Lock()
			defer lock.Unlock()
			maps.Copy(outcomes, some)
		})
	}
	group.Wait()
	if len(outcomes) != len(variations) {
		t.Fatalf("only %d of %d answers came to an end", len(outcomes), len(variations))
	}
	return outcomes
}

func outcomesIn(printed []byte) map[int]*outcome {
	outcomes := map[int]*outcome{}
	for _, section := range strings.Split("\n"+string(printed), "\n=== ")[1:] {
		lines := strings.Split(strings.TrimSpace(section), "\n")
		number, _ := strconv.Atoi(lines[0])
		last := lines[len(lines)-1]
		outcomes[number] = &outcome{calls: lines[1:], isUndefined: strings.HasPrefix(last, "UNDEFINED")}
		if strings.HasPrefix(last, "REJECTED") {
			outcomes[number].rejection = last
		}
	}
	return outcomes
}

// floatsIn gives the floats of what a task provides, by letting a text hand them back.
func floatsIn(w *world, name string) (floats []float32) {
	program, _ := script.Parse("let data = " + name + "; keep(data)")
	keep := script.Function(func(call *script.Call) script.Value {
		floats = call.Floats(0)
		return nil
	})
	program.Run(map[string]script.Value{name: w.names[name], "keep": keep}, func() {})
	return floats
}

// provided is a task's first trial, as real programs get it.
type provided struct {
	numbers, objects, locations map[string]int
	floats                      map[string][]float32
	meshes                      []map[string]any
	nextName                    int
}

func providedBy(task *task) provided {
	w := task.setUp(&script.Program{JavaScript: true}, 0)
	given := provided{numbers: map[string]int{}, objects: map[string]int{}, locations: map[string]int{}, floats: map[string][]float32{}}
	for name, value := range w.names {
		if number, is := value.(script.Integer); is && int(number) >= w.program.Name {
			given.objects[name] = int(number)
		} else if is {
			given.numbers[name] = int(number)
		} else if floats := floatsIn(w, name); floats != nil {
			given.floats[name] = floats
		}
	}
	for _, uniform := range w.program.Uniforms {
		given.locations[uniform.Label] = uniform.Name
	}
	if rock, is := w.names["rock"].(script.Record); is {
		for index, mesh := range w.meshes {
			program, _ := script.Parse("let data = new Float32Array(meshes[" + strconv.Itoa(index) + "].indices); keep(data)")
			program.Run(map[string]script.Value{"meshes": rock["meshes"], "keep": script.Function(func(call *script.Call) script.Value {
				given.meshes = append(given.meshes, map[string]any{"VAO": mesh.array.Name, "VBO": mesh.vertices.Name, "indices": call.Floats(0)})
				return nil
			})}, func() {})
		}
	}
	given.nextName = w.Create(machine.Buffer, "").Name
	return given
}

func runInNode(t *testing.T, variations []*variation, numbers []int) map[int]*outcome {
	var answers []any
	for _, number := range numbers {
		given, names := providedBy(variations[number].task), map[string]any{}
		object := func(name any) any { return map[string]any{"object": name} }
		for name, value := range given.numbers {
			names[name] = value
		}
		for name, value := range given.objects {
			names[name] = object(value)
		}
		for name, floats := range given.floats {
			names[name] = map[string]any{"floats": floats}
		}
		for _, mesh := range given.meshes {
			mesh["VAO"], mesh["VBO"] = object(mesh["VAO"]), object(mesh["VBO"])
			names["rock"] = map[string]any{"meshes": given.meshes}
		}
		givens, _ := json.Marshal(names)
		world := map[string]any{"givens": string(givens), "nextName": given.nextName, "locations": given.locations}
		answers = append(answers, map[string]any{"number": number, "text": variations[number].text(), "world": world})
	}
	input, _ := json.Marshal(answers)
	node := exec.Command("node", "testdata/compilers/stub.cjs")
	node.Stdin, node.Stderr = strings.NewReader(string(input)), os.Stderr
	printed, err := node.Output()
	if err != nil {
		t.Fatal(err)
	}
	return outcomesIn(printed)
}

// typesInC are as the page lists them after Given.
var typesInC = map[string]string{
	"translations": "glm::vec2 %s[%d]", "offsets": "glm::vec2 %s[%d]", "positions": "glm::vec3 %s[%d]", "sizes": "float %s[%d]",
	"instances": "Instance %s[%d]", "modelMatrices": "glm::mat4* %s = new glm::mat4[%d]",
}

func declarationsInC(task *task) string {
	given := providedBy(task)
	list := func(floats any) string {
		return strings.NewReplacer(" ", ",", "[", "{", "]", "}").Replace(fmt.Sprint(floats))
	}
	text := fmt.Sprintf("Shader shader{%d};\n", given.objects["program"])
	setUp := fmt.Sprintf("stub::nextName = %d;\n", given.nextName)
	for name, value := range given.numbers {
		text += fmt.Sprintf("int %s = %d;\n", name, value)
	}
	for name, value := range given.objects {
		text += fmt.Sprintf("GLuint %s = %d;\n", name, value)
	}
	for name, value := range given.locations {
		setUp += fmt.Sprintf("stub::locations[%q] = %d;\n", name, value)
	}
	for name, floats := range given.floats {
		if form, is := typesInC[name]; is {
			text += fmt.Sprintf(form+";\n", name, given.numbers["amount"])
		} else if name == "view" || name == "projection" {
			text += "glm::mat4 " + name + ";\n"
		} else {
			continue
		}
		setUp += fmt.Sprintf("{ static const float data[] = %s; memcpy((void*)&%s[0], data, sizeof data); }\n", list(floats), name)
	}
	if given.meshes != nil {
		text += "Model rock;\n"
	}
	for _, mesh := range given.meshes {
		setUp += fmt.Sprintf("rock.meshes.push_back({%d, %d, %s});\n", mesh["VAO"], mesh["VBO"], list(mesh["indices"]))
	}
	return fmt.Sprintf("namespace task_%s {\n%svoid setUp() {\n%s}\n}\n", task.id, text, setUp)
}

var (
	defined       = regexp.MustCompile(`#define (\w+)`)
	compilerError = regexp.MustCompile(`(?m)^answer(\d+):\d+:\d+: +(error: .*|required from here)`)
)

func sourceInC(variations []*variation, numbers []int) string {
	source, calls, isDeclared := `#include "stub.h"`+"\n", "", map[*task]bool{}
	for _, number := range numbers {
		if task := variations[number].task; !isDeclared[task] {
			source, isDeclared[task] = source+declarationsInC(task), true
		}
	}
	for _, number := range numbers {
		each := *variations[number]
		each.hasMain = true
		space := fmt.Sprintf("task_%s::answer%d", each.task.id, number)
		source += fmt.Sprintf("namespace %s {\n#line 1 \"answer%d\"\n%s}\n", space, number, each.text())
		for _, macro := range defined.FindAllStringSubmatch(each.outside, -1) {
			source += "#undef " + macro[1] + "\n"
		}
		calls += fmt.Sprintf("stub::run(%d, task_%s::setUp, %s::main);\n", number, each.task.id, space)
	}
	return source + "#line 1 \"calls\"\nint main() {\n" + calls + "}\n"
}

// isBalanced is false for a text whose mistake would spill into the next answer of its file.
func isBalanced(text string) bool {
	return strings.Count(text, "{") == strings.Count(text, "}") && strings.Count(text, "(") == strings.Count(text, ")") &&
		strings.Count(text, "[") == strings.Count(text, "]") && strings.Count(text, `"`)%2 == 0
}

func runInC(t *testing.T, variations []*variation, numbers []int) map[int]*outcome {
	folder, rejected := t.TempDir(), map[int]*outcome{}
	program, log := filepath.Join(folder, "answers"), filepath.Join(folder, "log")
	for _, number := range numbers {
		if !isBalanced(variations[number].text()) {
			rejected[number] = &outcome{rejection: "its brackets do not match"}
		}
	}
	for isBuilt := false; !isBuilt; {
		numbers = slices.DeleteFunc(slices.Clone(numbers), func(number int) bool { return rejected[number] != nil })
		compiler := exec.Command("g++", "-std=c++17", "-w", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all",
			"-D_GLIBCXX_ASSERTIONS", "-ftrack-macro-expansion=0", "-Itestdata/compilers", "-Wl,--unresolved-symbols=ignore-in-object-files", "-no-pie",
			"-x", "c++", "-", "-o", program)
		compiler.Stdin = strings.NewReader(sourceInC(variations, numbers))
		messages, err := compiler.CombinedOutput()
		errors := compilerError.FindAllStringSubmatch(string(messages), -1)
		if isBuilt = err == nil; !isBuilt && len(errors) == 0 {
			t.Errorf("%v\n%.3000s", err, messages)
			return nil
		}
		for _, each := range slices.Backward(errors) {
			if number, _ := strconv.Atoi(each[1]); !isBuilt {
				rejected[number] = &outcome{rejection: each[0]}
			}
		}
	}
	if err := exec.Command("sh", "-c", `ASAN_OPTIONS=symbolize=0:detect_leaks=0 "$0" 3>"$1"`, program, log).Run(); err != nil {
		t.Error(err)
	}
	printed, _ := os.ReadFile(log)
	maps.Copy(rejected, outcomesIn(printed))
	return rejected
}

// treeNoise is what two dialects may differ in, for one meaning: places, precisions, and how a value came to be temporary.
var treeNoise = regexp.MustCompile(`^\d+:[\d?]+|\b(highp|mediump|lowp|temp|global|const|smooth)\b|\s`)

var inBlock = regexp.MustCompile(`gl_Position: direct index for structure (.*\n).*\n.*\n.*\n`)

// compileShader gives the lines of glslang's syntax tree as the calls. A conversion is the same node
// there, whether the text asked for it or the language made it.
func compileShader(t *testing.T, source string) *outcome {
	compiler := exec.Command("glslangValidator", "--stdin", "-S", "vert", "-i")
	compiler.Stdin = strings.NewReader(source)
	printed, err := compiler.Output()
	if _, message, found := strings.Cut(string(printed), "ERROR: "); found {
		return &outcome{rejection: strings.SplitN(message, "\n", 2)[0]}
	} else if err != nil {
		t.Fatal(err)
	}
	_, tree, _ := strings.Cut(string(printed), "0:? Sequence")
	tree, _, _ = strings.Cut(tree, "Linker Objects")
	// On the desktop gl_Position is a member of a block.
	tree = inBlock.ReplaceAllString(tree, "'gl_Position' $1")
	made := &outcome{}
	for line := range strings.Lines(tree) {
		made.calls = append(made.calls, treeNoise.ReplaceAllString(line, ""))
	}
	return made
}
