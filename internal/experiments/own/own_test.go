package own

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"math/rand"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/lab"
	"instancinglab/internal/model"
	"instancinglab/internal/param"
	"instancinglab/webgl"
)

// parsed is a model.JSON.
type parsed struct{ value any }

func wrap(value any) any {
	switch value.(type) {
	case map[string]any, []any:
		return parsed{value}
	}
	return value
}

func (p parsed) Member(name string) any {
	object, _ := p.value.(map[string]any)
	return wrap(object[name])
}

func (p parsed) Element(index int) any { return wrap(p.value.([]any)[index]) }

func (p parsed) Length() int {
	if list, is := p.value.([]any); is {
		return len(list)
	}
	return -1
}

// These were written by the recorders of format 1, and must open in every later Lab.
var released = map[string]string{"opengl-v1": "per-vertex", "webgl-v1": "transposed", "loop-v1": "could-instance"}

func bytesOf(t testing.TB, name string) []byte {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func documentOf(t testing.TB, name string) (document map[string]any) {
	t.Helper()
	if err := json.Unmarshal(bytesOf(t, name), &document); err != nil {
		t.Fatal(err)
	}
	return document
}

// show hands a document in, and draws and describes some selections.
func show(t testing.TB, memory *lab.Memory, document any) (shown view) {
	t.Helper()
	submission := &lab.Submission{Topic: "1", Document: model.JSON(parsed{document})}
	drawing, err := build(&lab.Stage{GL: webgl.NewOffline(nil), Memory: memory, Submission: submission})
	if err != nil {
		t.Fatal(err)
	}
	for _, number := range []float64{1e9, 1, 0} {
		value := param.Value{Numeric: true, Number: number}
		frame := &lab.Frame{Values: param.Values{"draw": value, "instance": value, "vertex": value}, Width: 80, Height: 60}
		if _, err := drawing.Prepare(frame, nil); err != nil {
			t.Fatal(err)
		}
		drawing.Draw(frame)
		shown = drawing.Describe(frame).Detail.(view)
	}
	return shown
}

func TestReleasedCapturesOpenWhole(t *testing.T) {
	for name, cause := range released {
		shown := show(t, nil, documentOf(t, name))
		if shown.Refusal != nil {
			t.Fatalf("%s: %v", name, shown.Refusal)
		}
		first, opened := shown.Opened.Findings[0], shown.Opened
		if first.Cause != cause || first.At == "" || len(first.Mend) == 0 || opened.Examined != opened.Draws || len(shown.Chosen.Draw.Strips) == 0 {
			t.Errorf("%s: %+v", name, opened)
		}
	}
}

func TestARefusalSaysWhyAndLeavesTheLastCapture(t *testing.T) {
	draw := func(document map[string]any) map[string]any { return document["draws"].([]any)[0].(map[string]any) }
	for want, spoil := range map[string]func(map[string]any){
		"foreign ":                 func(d map[string]any) { d["format"] = "instancing-lab-measurement" },
		"later 2":                  func(d map[string]any) { d["version"] = 2.0 },
		"draws 100001":             func(d map[string]any) { d["order"] = slices.Repeat([]any{0.0}, 100_001) },
		"instances 1000020":        func(d map[string]any) { d["order"] = slices.Repeat([]any{0.0}, 16_667) },
		"field positions":          func(d map[string]any) { d["positions"] = "" },
		"field draws[0].program":   func(d map[string]any) { draw(d)["program"] = 5.0 },
		"field draws[0].instances": func(d map[string]any) { draw(d)["instances"] = "many" },
	} {
		memory, document := &lab.Memory{}, documentOf(t, "opengl-v1")
		show(t, memory, documentOf(t, "loop-v1"))
		spoil(document)
		shown := show(t, memory, document)
		if shown.Refusal == nil || shown.Refusal.Code+" "+shown.Refusal.Detail != want || shown.Opened.Draws != 40 {
			t.Errorf("got %v, want %s", shown.Refusal, want)
		}
	}
}

// A frame can read far more than its file holds, if all its draws share one large buffer.
func TestWorkGrowsWithTheFileAndWhatIsLeftIsSaid(t *testing.T) {
	const draws, instances = 3000, 20_000
	document := documentOf(t, "webgl-v1")
	for _, each := range document["buffers"].([]any) {
		buffer := each.(map[string]any)
		if buffer["bytes"] != 24.0 && buffer["bytes"] != 160.0 {
			buffer["bytes"], buffer["data"] = 64.0*instances, base64.StdEncoding.EncodeToString(make([]byte, 64*instances))
		}
	}
	state := document["draws"].([]any)[0].(map[string]any)
	state["instances"], state["traced"] = float64(instances), 0.0
	var order []any
	for place := range draws {
		order = append(order, float64(place))
	}
	document["draws"], document["order"] = slices.Repeat([]any{state}, draws), order
	document["uniforms"] = base64.StdEncoding.EncodeToString(make([]byte, 128*draws))
	opened := show(t, nil, document).Opened
	if len(opened.Rows) != mostRows || opened.Unlisted != draws-mostRows || len(opened.Findings) > 10 {
		t.Errorf("%d rows, %d findings", len(opened.Rows), len(opened.Findings))
	}
	if zeros := opened.Findings[slices.IndexFunc(opened.Findings, func(f finding) bool { return f.Code == "zeroMatrices" })]; zeros.Draws > draws/10 {
		t.Errorf("the matrices of %d draws were read", zeros.Draws)
	}
}

// spoil changes one value somewhere in a document.
func spoil(random *rand.Rand, value any) any {
	switch value := value.(type) {
	case map[string]any:
		// Most of what can go wrong is in the draws.
		keys := slices.Sorted(maps.Keys(value))
		keys = append(keys, slices.DeleteFunc([]string{"draws", "draws", "locations", "programs"}, func(key string) bool { return value[key] == nil })...)
		key := keys[random.Intn(len(keys))]
		value[key] = spoil(random, value[key])
		return value
	case []any:
		if len(value) == 0 || random.Intn(20) == 0 {
			return append(value, value...)[:random.Intn(2*len(value)+1)]
		}
		at := random.Intn(len(value))
		value[at] = spoil(random, value[at])
		return value
	case string:
		if from := random.Intn(len(value) + 1); strings.Contains(value, "main") {
			return value[:from] + value[min(from+random.Intn(30), len(value)):]
		}
		return value[:random.Intn(len(value)+1)]
	case bool:
		return !value
	}
	numbers := []any{nil, -1.0, 0.0, 0.0, 1.0, 1.0, 2.0, 3.0, 4.0, 5.0, 15.0, 16.0, 64.0, 255.0, 1e6, 2147483647.0, 4294967295.0, 1e300,
		5121.0, 5123.0, 5124.0, 5125.0, 5126.0, 5130.0, 5131.0, 36255.0, 35666.0, 35675.0, 35676.0, 35690.0}
	return numbers[random.Intn(len(numbers))]
}

func TestNoDamageToACapturePanics(t *testing.T) {
	opened := 0
	for seed := range int64(4000) {
		random := rand.New(rand.NewSource(seed))
		document := any(documentOf(t, slices.Sorted(maps.Keys(released))[seed%3]))
		for range 1 + random.Intn(5) {
			document = spoil(random, document)
		}
		if show(t, nil, document).Opened != nil {
			opened++
		}
	}
	if opened < 1000 {
		t.Errorf("only %d got past the reader", opened)
	}
}

func FuzzCapture(f *testing.F) {
	for name := range released {
		f.Add(bytesOf(f, name))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var document any
		if json.Unmarshal(text, &document) == nil {
			if shown := show(t, nil, document); (shown.Refusal == nil) == (shown.Opened == nil) {
				t.Error("a file is either opened or refused")
			}
		}
	})
}

func TestEveryFindingAndGapHasItsWords(t *testing.T) {
	read := func(pattern string) (all string) {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			content, _ := os.ReadFile(path)
			all += string(content)
		}
		return all
	}
	words, rules := read("../../../web/experiments/own/*text.js"), read("../../diagnose/*.go")
	causes := rules[strings.Index(rules, "var causes"):]
	for prefix, found := range map[string][][]string{
		"found": append(regexp.MustCompile(`(?:string\{|, )"(\w+)"`).FindAllStringSubmatch(causes[:strings.Index(causes, "\n\n")], -1),
			regexp.MustCompile(`"(\w+Maybe)"`).FindAllStringSubmatch(rules, -1)...),
		"gap": regexp.MustCompile(`(?:return|Partly =) "(\w+)"`).FindAllStringSubmatch(rules, -1),
	} {
		if len(found) < 5 {
			t.Errorf("only %d codes of %s", len(found), prefix)
		}
		for _, match := range found {
			if !strings.Contains(words, "'own."+prefix+"."+match[1]+"'") {
				t.Errorf("no words for %s", match[1])
			}
		}
	}
}
