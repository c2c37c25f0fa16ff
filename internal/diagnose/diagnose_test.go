package diagnose

import (
	"fmt"
	"testing"

	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

var model = glstate.NewVariable("model", "mat4", 3)

// belt is a right draw of 10 triangles, with its vertex array changed by spoil.
func belt(t *testing.T, spoil func(*glstate.VertexArray)) *glstate.Draw {
	t.Helper()
	array := &glstate.VertexArray{}
	point := func(location, size, stride, offset, divisor int, buffer *glstate.Buffer) {
		array.EnableVertexAttribArray(location, true)
		array.VertexAttribPointer(location, glstate.Format{Size: size, Type: webgl.FLOAT, Stride: stride, Offset: offset}, buffer)
		array.VertexAttribDivisor(location, divisor)
	}
	point(0, 3, 0, 0, 0, &glstate.Buffer{Label: "mesh", Data: make([]byte, 36)})
	matrices := &glstate.Buffer{Label: "matrices", Data: make([]byte, 640)}
	for column := range 4 {
		point(3+column, 4, 64, 16*column, 1, matrices)
	}
	spoil(array)
	draw, refusal := array.Draw(glstate.DrawCall{Count: 3, Instances: 10}, glstate.Inputs{glstate.NewVariable("position", "vec3", 0), model})
	if refusal != nil {
		t.Fatal(refusal)
	}
	return draw
}

func TestEachFaultOfAMatrixIsNamedWithItsLocations(t *testing.T) {
	for want, spoil := range map[string]func(*glstate.VertexArray){
		"":                func(*glstate.VertexArray) {},
		"disabled 6-6":    func(a *glstate.VertexArray) { a.Pointers[6].Enabled = false },
		"unpointed 4-4":   func(a *glstate.VertexArray) { a.Pointers[4].Buffer, a.Pointers[5].Divisor = nil, 0 },
		"meshBound 3-3":   func(a *glstate.VertexArray) { a.Pointers[3].Buffer, a.Pointers[3].Divisor = a.Pointers[0].Buffer, 0 },
		"emptyBuffer 3-6": func(a *glstate.VertexArray) { a.Pointers[3].Buffer.Data = nil },
		"type 5-5":        func(a *glstate.VertexArray) { a.Pointers[5].Type = webgl.INT },
		"size 3-3":        func(a *glstate.VertexArray) { a.Pointers[3].Size = 3 },
		"perVertex 4-5":   func(a *glstate.VertexArray) { a.Pointers[4].Divisor, a.Pointers[5].Divisor = 0, 0 },
	} {
		draw, got := belt(t, spoil), ""
		if found := Input(&model, func(column int) *Finding {
			return Location(&draw.Sources[3+column], Purpose{PerInstance: true, Components: 4, Floats: true, MeshBuffer: "mesh"})
		}); found != nil {
			got = fmt.Sprintf("%s %v-%v", found.Code, found.Args["first"], found.Args["last"])
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMeshWithADivisor(t *testing.T) {
	draw := belt(t, func(a *glstate.VertexArray) { a.Pointers[0].Divisor = 1 })
	if found := Location(&draw.Sources[0], Purpose{Components: 3}); found == nil || found.Code != "perInstance" {
		t.Errorf("got %v", found)
	}
}

func TestShortageCountsTheInstancesThatHaveData(t *testing.T) {
	for want, spoil := range map[int]func(*glstate.VertexArray){
		10: func(a *glstate.VertexArray) {
			a.Pointers[9] = glstate.Pointer{Enabled: true, Buffer: &glstate.Buffer{}}
		},
		9: func(a *glstate.VertexArray) { a.Pointers[3].Buffer.Data = make([]byte, 639) },
		0: func(a *glstate.VertexArray) { a.Pointers[0].Buffer.Data = make([]byte, 35) },
	} {
		if got, shortage := Shortage(belt(t, spoil)); got != want || (shortage == nil) != (want == 10) {
			t.Errorf("got %d and %v, want %d", got, shortage, want)
		}
	}
}
