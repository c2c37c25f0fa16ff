package practice

import (
	"flag"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"instancinglab/internal/experiments/practice/script"
)

var variationCount = flag.Int("variations", 0, "how many answers to run with g++, Node.js and glslang too")

// outcome is what came of an answer for real.
type outcome struct {
	calls []string
	// rejection is a compiler's error, or an exception. isUndefined is set if a sanitizer or a time limit ended it.
	rejection   string
	isUndefined bool
}

// A compiler accepts these, and the program may even seem to work. Practice says why it cannot be trusted,
// or which of its limits was reached.
const doubtful = "unset dangling unordered addressOfPointer outOfRange outOfArray notIndex divisionByZero wantsData wantsNumber idle uncalled " +
	"endless tooDeep tooManyCalls tooMuchMemory bufferTooLarge tooManyBytes"

// The quick half: it needs no compiler.
func TestRightVariationsPassAndForeignOnesAreNamed(t *testing.T) {
	for number, each := range variationsOf(t, 1500) {
		_, verdict := handIn(t, offline(), &attempt{Topic: each.task.id, Text: each.text()})
		switch {
		case outcomeOf(verdict, false) == "labFault":
			each.task.judge(each.text(), &offscreenRenderer{painter: painter{gl: offline()}})
		case each.isWrong:
		case each.isForeign != verdict.MayBeRight || !each.isForeign && !verdict.Passed:
			t.Errorf("variation %d: %v\n%s", number, verdict.Problem, each.text())
		}
	}
}

func TestPracticeAgreesWithCompilers(t *testing.T) {
	if *variationCount == 0 {
		t.Skip("make test-compilers runs this")
	}
	variations, tally := variationsOf(t, *variationCount), map[string]int{}
	actual := runForReal(t, variations)
	for number, each := range variations {
		agreement, complaint := compare(t, each, actual[number])
		if tally[each.language+": "+agreement]++; complaint != "" {
			t.Errorf("variation %d: %s\n%s", number, complaint, each.text())
		}
	}
	var lines []string
	for kind, count := range tally {
		lines = append(lines, fmt.Sprint(kind, ": ", count))
	}
	slices.Sort(lines)
	t.Log("\n" + strings.Join(lines, "\n"))
}

func compare(t *testing.T, each *variation, actual *outcome) (agreement, complaint string) {
	answer, problem := each.task.parse(each.text())
	var calls []string
	switch {
	case problem != nil:
	case each.language == "glsl":
		tree := compileShader(t, answer.Shader.Source)
		if calls = tree.calls; tree.rejection != "" {
			problem = script.NewProblem(0, "shaderCompile", "log", tree.rejection)
		}
	default:
		calls, problem = callLog(each.task, answer)
	}
	switch {
	case !each.isWrong && (actual.rejection != "" || actual.isUndefined && !each.isForeign) && (each.language != "webgl" || !each.isForeign):
		return "", fmt.Sprintf("the template calls it right, but %+v", *actual)
	case problem == nil && actual.rejection != "":
		return "", "Practice runs it, but " + actual.rejection
	case problem != nil && actual.rejection != "":
		return "refused by both", ""
	case problem != nil && problem.MayBeRight():
		return "named as not run", ""
	case actual.isUndefined:
		return "undefined for real", ""
	case problem != nil && slices.Contains(strings.Fields(doubtful), problem.Code):
		return "refused as doubtful", ""
	case problem != nil:
		return "", fmt.Sprintf("it runs for real, but Practice says %v", *problem)
	}
	for index := range max(len(calls), len(actual.calls)) {
		if index >= min(len(calls), len(actual.calls)) {
			return "", fmt.Sprintf("Practice makes %d calls, and not %d", len(calls), len(actual.calls))
		}
		if !isSameCall(calls[index], actual.calls[index]) {
			return "", fmt.Sprintf("Practice has\n%.300s\nin place of\n%.300s", calls[index], actual.calls[index])
		}
	}
	return "same calls and bytes", ""
}

// isSameCall lets floats differ in their last bits, as the sines of two libraries do.
func isSameCall(mine, actual string) bool {
	return slices.EqualFunc(strings.Fields(mine), strings.Fields(actual), func(a, b string) bool {
		x, errX := strconv.ParseFloat(a, 64)
		y, errY := strconv.ParseFloat(strings.ReplaceAll(b, "-nan", "nan"), 64)
		isWhole := !strings.ContainsAny(a+b, ".e")
		return a == b || a == "unset" || errX == nil && errY == nil &&
			(x == y || math.IsNaN(x) && math.IsNaN(y) || !isWhole && math.Abs(x-y) <= 1e-5*max(1, math.Abs(y)))
	})
}

var logged = regexp.MustCompile(`^(bind(Buffer|VertexArray)|useProgram|buffer|(en|dis)ableVertex|vertexAttrib|draw(Arr|Ele)|delete|uniformMatrix)`)

// callLog runs an answer in Practice, and gives the calls that it made as the stubs print them.
func callLog(t *task, answer *script.Program) (calls []string, problem *script.Problem) {
	w := t.setUp(answer, 0)
	w.AddNames(w.names, answer.JavaScript)
	watch := func(names map[string]script.Value, key string, line func(*script.Call) []string) {
		if function, is := names[key].(script.Function); is {
			names[key] = script.Function(func(call *script.Call) script.Value {
				result := function(call)
				calls = append(calls, line(call)...)
				return result
			})
		}
	}
	functions := w.names
	if answer.JavaScript {
		functions = w.names["gl"].(script.Record)
	}
	for key := range functions {
		name := strings.TrimPrefix(key, "gl")
		if name = strings.ToLower(name[:min(len(name), 1)]) + name[min(len(name), 1):]; logged.MatchString(name) {
			watch(functions, key, func(call *script.Call) []string { return linesOf(name, call, answer.JavaScript) })
		}
	}
	shader := w.names["shader"].(script.Record)
	watch(shader, "use", func(*script.Call) []string { return []string{fmt.Sprint("useProgram ", w.program.Name)} })
	watch(shader, "setMat4", func(call *script.Call) []string { return []string{lineOf("setMat4", nil, call.Numbers(1))} })
	problem = w.Run(answer, w.names, 1)
	return calls, problem
}

func lineOf(name string, numbers []int, floats []float32) string {
	for _, number := range numbers {
		name += " " + strconv.Itoa(number)
	}
	for _, value := range floats {
		if script.IsUnset(value) {
			name += " unset"
		} else {
			name += fmt.Sprintf(" %.9g", value)
		}
	}
	return name
}

func linesOf(name string, call *script.Call, javaScript bool) (lines []string) {
	var numbers []int
	var floats []float32
	isSet := func(index int) int { return min(call.Int(index)*call.Int(index), 1) }
	switch {
	case strings.HasPrefix(name, "delete") && !javaScript:
		call.Each(1, call.Int(0), func(object int) { lines = append(lines, lineOf(strings.TrimSuffix(name, "s"), []int{object}, nil)) })
		return lines
	case name == "uniformMatrix4fv" && javaScript:
		numbers, floats = []int{call.Int(0), isSet(1)}, call.Values(2)
	case name == "uniformMatrix4fv":
		numbers, floats = []int{call.Int(0), isSet(2)}, call.Values(3)
		floats = floats[:min(max(16*call.Int(1), 0), len(floats))]
	case strings.HasPrefix(name, "buffer"):
		numbers, floats = uploadOf(name == "bufferData", call, javaScript)
	default:
		for index := range call.Args {
			switch {
			case name == "vertexAttribPointer" && index == 3:
				numbers = append(numbers, isSet(index))
			case name == "vertexAttribPointer" && index == 5, strings.HasPrefix(name, "drawElements") && index == 3:
				numbers = append(numbers, call.Offset(index))
			default:
				numbers = append(numbers, call.Int(index))
			}
		}
	}
	return []string{lineOf(name, numbers, floats)}
}

// uploadOf gives the target, the usage or the offset, and the size.
func uploadOf(isWhole bool, call *script.Call, javaScript bool) (numbers []int, floats []float32) {
	data, other := 2, 1
	if isWhole {
		data, other = 1, 2
	}
	if !javaScript {
		size := call.Int(data)
		if data++; isWhole {
			other++
		}
		if !call.IsNull(data) {
			floats = call.Floats(data)
		}
		return []int{call.Int(0), call.Int(other), size}, floats[:min(max(size/4, 0), len(floats))]
	}
	if call.IsNumber(data) {
		return []int{call.Int(0), call.Int(other), call.Int(data)}, nil
	}
	call.Args = append(call.Args, 0.0, 0.0)
	floats = call.Floats(data)
	if from, count := call.Int(3), call.Int(4); from < 0 || count < 0 || from+count > len(floats) {
		floats = nil
	} else if floats = floats[from:]; count > 0 {
		floats = floats[:count]
	}
	return []int{call.Int(0), call.Int(other), 4 * len(floats)}, floats
}
