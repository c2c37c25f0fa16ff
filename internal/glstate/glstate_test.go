package glstate

import (
	"math/rand/v2"
	"testing"

	"instancinglab/webgl"
)

func TestARefusedPointerChangesNothing(t *testing.T) {
	buffer := &Buffer{}
	for code, format := range map[string]Format{
		"badSize":     {Size: 16, Type: webgl.FLOAT},
		"badConstant": {Size: 4, Type: webgl.TRIANGLES},
		"negative":    {Size: 4, Type: webgl.FLOAT, Offset: -4},
		"longStride":  {Size: 4, Type: webgl.FLOAT, Stride: 256},
		"misaligned":  {Size: 4, Type: webgl.FLOAT, Offset: 2},
	} {
		var array VertexArray
		if refusal := array.VertexAttribPointer(3, format, buffer); refusal == nil || refusal.Code != code || array != (VertexArray{}) {
			t.Errorf("%+v: got %v, want %s", format, refusal, code)
		}
	}
	var array VertexArray
	if refusal := array.VertexAttribPointer(Locations, Format{Size: 4, Type: webgl.FLOAT}, buffer); refusal.Code != "badLocation" {
		t.Errorf("got %v", refusal)
	}
}

func TestTheElementsInABufferAreThoseThatEndWithinIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		format := Format{Size: 1 + random.IntN(4), Type: webgl.BYTE + webgl.Enum(random.IntN(7)), Stride: 4 * random.IntN(20), Offset: 4 * random.IntN(20)}
		bytes := random.IntN(400)
		held := format.ElementsIn(bytes)
		_, lastEnd := format.Range(held - 1)
		_, nextEnd := format.Range(held)
		if held > 0 && lastEnd > bytes || nextEnd <= bytes {
			t.Fatalf("%+v has %d elements in %d bytes", format, held, bytes)
		}
	}
}

func TestFetchStepsByTheDivisorAndFillsInTheRest(t *testing.T) {
	source := Source{Pointer{true, &Buffer{}, Format{Size: 2, Type: webgl.FLOAT, Stride: 12, Offset: 4}, 3, 0}, webgl.Bytes([]float32{0, 1, 2, 3, 4, 5})}
	for instance, want := range map[int][4]float32{2: {1, 2, 0, 1}, 3: {4, 5, 0, 1}, 6: {0, 0, 0, 1}} {
		if got := source.Fetch(99, instance); got != want {
			t.Errorf("instance %d reads %v", instance, got)
		}
	}
}

func TestAVariablesShape(t *testing.T) {
	for glslType, want := range map[string][2]int{
		"int": {1, 1}, "float": {1, 1}, "vec3": {1, 3}, "uvec2": {1, 2}, "mat4": {4, 4}, "mat4x3": {4, 3}, "sampler2D": {1, 1},
	} {
		if got := NewVariable("", glslType, 0); [2]int{got.Columns, got.Size} != want {
			t.Errorf("%s is %+v", glslType, got)
		}
	}
}

func TestAComponentIsWhatTheShaderReceives(t *testing.T) {
	for _, test := range []struct {
		data       []byte
		kind       webgl.Enum
		normalized bool
		want       float64
	}{
		{[]byte{255}, webgl.UNSIGNED_BYTE, false, 255},
		{[]byte{255}, webgl.UNSIGNED_BYTE, true, 1},
		{[]byte{255}, webgl.BYTE, false, -1},
		{[]byte{128}, webgl.BYTE, true, -1},
		{[]byte{1, 128}, webgl.UNSIGNED_SHORT, false, 32769},
		{[]byte{255, 127}, webgl.SHORT, true, 1},
		{[]byte{0, 0, 192, 191}, webgl.FLOAT, false, -1.5},
	} {
		if got := (&Format{Type: test.kind, Normalized: test.normalized}).Component(test.data, 0); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
