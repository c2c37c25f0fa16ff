package mistakes

import (
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/webgl"
)

func describe(t *testing.T, mistake, code string) lab.Description {
	t.Helper()
	values := param.Values{"mistake": {Text: mistake}, "code": {Text: code}}
	built, err := build(&lab.Stage{GL: webgl.NewOffline(nil), Values: values})
	if err != nil {
		t.Fatal(err)
	}
	frame := &lab.Frame{Values: values, Width: 800, Height: 600}
	built.Draw(frame)
	built.Draw(frame)
	return built.Describe(frame)
}

func changesOf(description lab.Description) (changes []string) {
	for _, l := range description.Detail.(verdict).Lines {
		if sign := map[string]string{"wrong": "- ", "mended": "+ "}[l.Kind]; sign != "" {
			changes = append(changes, sign+strings.TrimSpace(l.Text))
		}
	}
	return changes
}

func TestTheLinesAreWhereTheCallsDiffer(t *testing.T) {
	for _, test := range []struct {
		mistake, code string
		want          []string
	}{
		{"none", "cpp", nil},
		{"no-divisor", "cpp", []string{"+ glVertexAttribDivisor(3 + i, 1);"}},
		{"first-column", "webgl", []string{"+ gl.vertexAttribDivisor(3 + i, 1);", "- gl.vertexAttribDivisor(3, 1);"}},
		{"mesh-bound", "go", []string{"- gl.BindBuffer(webgl.ARRAY_BUFFER, meshVertices)", "+ gl.BindBuffer(webgl.ARRAY_BUFFER, instanceVBO)"}},
		{"stride-16", "cpp", []string{
			"- glVertexAttribPointer(3 + i, 4, GL_FLOAT, GL_FALSE, 16, (void*)(16 * i));",
			"+ glVertexAttribPointer(3 + i, 4, GL_FLOAT, GL_FALSE, 64, (void*)(16 * i));",
		}},
		{"divisor-leak", "cpp", []string{"+ glVertexAttribDivisor(2, 0);"}},
		{"stale-buffer", "cpp", []string{"+ glBufferSubData(GL_ARRAY_BUFFER, 0, 1536, modelMatrices);"}},
	} {
		if got := changesOf(describe(t, test.mistake, test.code)); !slices.Equal(got, test.want) {
			t.Errorf("%s: %q", test.mistake, got)
		}
	}
}

func TestEveryMistakeShowsAChangeAndTheCodeThatRan(t *testing.T) {
	for _, mistake := range Experiment.Settings[0].Choices[1:] {
		for _, code := range []string{"cpp", "webgl", "go"} {
			description := describe(t, mistake, code)
			found := description.Detail.(verdict)
			if len(changesOf(description)) == 0 || found.SameCalls != (mistake == "transposed" || mistake == "long-axis") {
				t.Errorf("%s in %s: %+v", mistake, code, found)
			}
			card := strings.Split(description.Code[0].Code+"\n"+description.Code[1].Code, "\n")
			for _, l := range found.Lines {
				if !found.SameCalls && l.Kind == "wrong" && !slices.Contains(card, l.Text) {
					t.Errorf("%s in %s: the card lacks %q", mistake, code, l.Text)
				}
			}
		}
	}
	if card := describe(t, "no-divisor", "cpp").Code[0].Code; strings.Contains(card, "Divisor") || !strings.Contains(card, "Pointer(3 + i") {
		t.Errorf("with the divisor forgotten, the card has\n%s", card)
	}
}

func TestTheArithmeticShownInGoIsTheCodeThatRuns(t *testing.T) {
	for mistake, languages := range arithmetic {
		for _, l := range languages["go"] {
			if !strings.Contains(source, "\t"+l.Text+"\n") {
				t.Errorf("%s: mistakes.go has no line %q", mistake, l.Text)
			}
		}
	}
}
