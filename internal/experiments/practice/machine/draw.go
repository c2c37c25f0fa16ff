package machine

import (
	"math"

	"instancinglab/internal/experiments/practice/script"
	"instancinglab/webgl"
)

// Request is any of the four draw calls.
type Request struct {
	// First is a vertex or, with an IndexType, a byte offset into the indices.
	First, Count int
	IndexType    webgl.Enum
	Instanced    bool
	// Instances is 1 for a draw that is not instanced.
	Instances int
}

// Draw is a draw call, and the state at that moment.
type Draw struct {
	Request
	// Line is 0 for a draw of the Lab's own.
	Line           int
	Program, Array *Object
	Sources        [script.Locations]Source
	// Uniforms are the values of the program's, in their order.
	Uniforms [][]float32
	// Sent is how many of its instances had data, and so reached GL.
	Sent int
	// Shortage says which data ran out, if any did.
	Shortage *script.Problem
	indices  []byte
}

// Source is a location, with what its buffer held.
type Source struct {
	Pointer
	Data []byte
}

// Step is the distance between elements, which a stride of 0 leaves to GL.
//
//go:noinline
func (p *Pointer) Step() int {
	if p.Stride == 0 {
		return p.Size * widthOf(p.Type)
	}
	return p.Stride
}

// Held is how many elements lie within the buffer.
func (s *Source) Held() int {
	spare := len(s.Data) - s.Offset - s.Size*widthOf(s.Type)
	if s.Buffer == nil || spare < 0 {
		return 0
	}
	return spare/s.Step() + 1
}

// Fetch is what a vertex of an instance reads. What cannot be read as floats gives
// GL's default.
func (s *Source) Fetch(vertex, instance int) [4]float32 {
	values, element := [4]float32{3: 1}, vertex
	if s.Divisor > 0 {
		element = instance / s.Divisor
	}
	if s.Enabled && s.Type == webgl.FLOAT && element < s.Held() {
		for index := range s.Size {
			values[index] = math.Float32frombits(uint32(littleEndian(s.Data[s.Offset+element*s.Step()+4*index:][:4])))
		}
	}
	return values
}

func littleEndian(data []byte) (number int) {
	for place, value := range data {
		number |= int(value) << (8 * place)
	}
	return number
}

// Vertex is the number of the draw's nth vertex.
//
//go:noinline
func (d *Draw) Vertex(nth int) int {
	width := widthOf(d.IndexType)
	if width == 0 {
		return d.First + nth
	}
	return littleEndian(d.indices[d.First+nth*width:][:width])
}

// Draw is drawArrays, drawElements or their instanced forms, of triangles.
func (m *Machine) Draw(request Request) {
	array, width := m.boundArray(), widthOf(request.IndexType)
	switch {
	case array == nil:
	case m.program == nil:
		m.refuse("noProgram")
	case request.First < 0 || request.Count < 0 || request.Instances < 0:
		m.refuse("negative")
	case width > 0 && array.indices == nil:
		m.refuse("noIndices", "array", array.Label)
	case width > 0 && (request.First%width != 0 || request.First+request.Count*width > len(array.indices.Data)):
		m.refuse("pastIndices", "array", array.Label, "found", request.Count, "offset", request.First, "length", len(array.indices.Data)/width)
	default:
		draw := &Draw{Request: request, Line: m.call.Line, Program: m.program, Array: array}
		for location, pointer := range array.Pointers {
			if draw.Sources[location].Pointer = pointer; pointer.Buffer != nil {
				draw.Sources[location].Data = pointer.Buffer.Data
			}
		}
		for _, uniform := range m.program.Uniforms {
			draw.Uniforms = append(draw.Uniforms, uniform.Values)
		}
		if width > 0 {
			draw.indices = array.indices.Data
		}
		m.Draws = append(m.Draws, draw)
		m.send(draw)
	}
}

// send records as many instances of a draw as its buffers hold.
func (m *Machine) send(draw *Draw) {
	if m.Triangles > MostTriangles {
		return
	}
	request := draw.Request
	if request.Instances = draw.instancesHeld(); request.Instances == 0 {
		// Finding that out was work too.
		m.Triangles += min(draw.Count, len(draw.indices)) / 3
		return
	}
	if m.Triangles += (request.Count + 2) / 3 * request.Instances; m.Triangles <= MostTriangles && request.Count > 0 {
		draw.Sent = request.Instances
		m.record(request.send)
	}
}

func (r Request) send(gl *webgl.Context) {
	switch {
	case r.IndexType == 0 && r.Instanced:
		gl.DrawArraysInstanced(webgl.TRIANGLES, r.First, r.Count, r.Instances)
	case r.IndexType == 0:
		gl.DrawArrays(webgl.TRIANGLES, r.First, r.Count)
	case r.Instanced:
		gl.DrawElementsInstanced(webgl.TRIANGLES, r.Count, r.IndexType, r.First, r.Instances)
	default:
		gl.DrawElements(webgl.TRIANGLES, r.Count, r.IndexType, r.First)
	}
}

func (d *Draw) instancesHeld() int {
	vertices := d.First + d.Count
	if d.IndexType != 0 {
		vertices = 0
		for nth := range d.Count {
			vertices = max(vertices, d.Vertex(nth)+1)
		}
	}
	instances := d.Instances
	for location := range d.Sources {
		source := &d.Sources[location]
		if !source.Enabled {
			continue
		}
		if source.Buffer == nil {
			d.Shortage = script.NewProblem(0, "unpointed", "first", location, "last", location)
			return 0
		}
		held, wanted := source.Held(), vertices
		if source.Divisor > 0 {
			wanted = (d.Instances + source.Divisor - 1) / source.Divisor
		}
		if held >= wanted || !d.reads(location) {
			continue
		}
		instances = min(instances, held*source.Divisor)
		if d.Shortage == nil {
			d.Shortage = script.NewProblem(d.Line, "shortBuffer", "first", location, "buffer", source.Buffer.Label,
				"length", len(source.Data), "found", held, "wanted", wanted)
		}
	}
	return instances
}

func (d *Draw) reads(location int) bool {
	for _, input := range d.Program.Shader.Inputs {
		if location >= input.Location && location < input.Location+input.Columns {
			return true
		}
	}
	return false
}
