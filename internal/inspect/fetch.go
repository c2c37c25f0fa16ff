package inspect

import (
	"math"
	"slices"

	"instancinglab/webgl"
)

// Draw is the state at one draw call and, if it is Selected, what one run of
// the vertex shader fetched.
type Draw struct {
	// It is number Index of the subject's Draws.
	Index, Draws int
	// Call is the draw itself, and Uniform the last call to set one since the
	// draw before, or "". In a loop that is all that tells the draws apart.
	Call, Uniform string
	// Program, VertexArray and IndexBuffer are labels.
	Program, VertexArray, IndexBuffer string
	Instances                         int
	Locations                         []Location

	Selected         bool
	Instance, Vertex int
	// FirstVertex and LastVertex are the range of gl_VertexID.
	FirstVertex, LastVertex int

	call, uniform entry
}

// Location is one that is enabled, or that the shader reads.
type Location struct {
	Location int
	Input    Variable
	Enabled  bool
	// Buffer is a label, and "" if the pointer was never set.
	Buffer, Kind                  string
	Normalized                    bool
	Size, Stride, Offset, Divisor int
	// Bytes is what Size components take.
	Bytes int

	// Element was read from bytes Start up to End, of BufferBytes.
	Element, Start, End, BufferBytes int
	// Values is empty if those bytes are not all in the buffer.
	Values []float64
}

func (i *Inspector) snapshot(program *linked, call *webgl.Call, draw drawCall) *Draw {
	array := i.state.array
	shown := &Draw{
		Index: i.draws, Instances: draw.instances,
		Program: program.handle.Label, VertexArray: array.label,
	}
	shown.call.set(call, Subject)
	shown.uniform = i.uniform
	shown.uniform.Args = slices.Clone(i.uniform.Args)
	if draw.indexKind != 0 {
		shown.IndexBuffer = labelOf(array.indices)
	}
	for location, input := range program.inputsOf(i.gl) {
		if p := array.pointers[location]; p.enabled || input.Name != "" {
			shown.Locations = append(shown.Locations, Location{
				Location: location, Input: input, Enabled: p.enabled,
				Buffer: labelOf(p.buffer), Kind: p.kind.String(), Normalized: p.normalized,
				Size: p.size, Stride: p.stride, Offset: p.offset, Divisor: p.divisor, Bytes: p.size * widthOf(p.kind),
			})
		}
	}
	return shown
}

// fetch does what the GPU is about to do for one vertex of one instance, on the
// real buffers.
func (i *Inspector) fetch(shown *Draw, draw drawCall, selection Selection) {
	defer i.gl.BindBuffer(webgl.COPY_READ_BUFFER, webgl.Buffer{})
	shown.Selected = true
	shown.FirstVertex, shown.LastVertex = i.verticesOf(draw)
	shown.Instance = min(max(selection.Instance, 0), draw.instances-1)
	shown.Vertex = min(max(selection.Vertex, shown.FirstVertex), shown.LastVertex)

	for index := range shown.Locations {
		location := &shown.Locations[index]
		p := i.state.array.pointers[location.Location]
		if !p.enabled || p.buffer == nil {
			continue
		}
		location.Element = shown.Vertex
		if p.divisor > 0 {
			location.Element = shown.Instance / p.divisor
		}
		width := widthOf(p.kind)
		location.Start = p.offset + location.Element*p.step()
		location.End = location.Start + location.Bytes
		location.BufferBytes = i.bindForReading(p.buffer)
		if location.End > location.BufferBytes {
			continue
		}
		data := make([]byte, location.Bytes)
		i.gl.GetBufferSubData(webgl.COPY_READ_BUFFER, location.Start, data)
		for ; len(data) > 0; data = data[width:] {
			location.Values = append(location.Values, decode(data[:width], p.kind, p.normalized))
		}
	}
}

// bindForReading uses a target that no draw depends on.
func (i *Inspector) bindForReading(buffer *webgl.Object) (size int) {
	i.gl.BindBuffer(webgl.COPY_READ_BUFFER, webgl.Buffer{Object: buffer})
	return i.gl.GetBufferParameter(webgl.COPY_READ_BUFFER, webgl.BUFFER_SIZE)
}

func littleEndian(data []byte) (bits uint32) {
	for position, value := range data {
		bits |= uint32(value) << (8 * position)
	}
	return bits
}

// decode gives a component as the shader receives it.
func decode(data []byte, kind webgl.Enum, normalized bool) float64 {
	bits := littleEndian(data)
	if kind == webgl.FLOAT {
		return float64(math.Float32frombits(bits))
	}
	value, limit := float64(bits), float64(uint64(1)<<(8*len(data)))
	if kind == webgl.BYTE || kind == webgl.SHORT || kind == webgl.INT {
		limit /= 2
		if value >= limit {
			value -= 2 * limit
		}
	}
	if normalized {
		return max(value/(limit-1), -1)
	}
	return value
}

// indexRange remembers the lowest and highest index of a draw, since a merged
// mesh has millions to look through.
type indexRange struct {
	buffer      *webgl.Object
	draw        drawCall
	first, last int
}

func (i *Inspector) verticesOf(draw drawCall) (first, last int) {
	buffer := i.state.array.indices
	switch {
	case draw.indexKind == 0:
		return draw.first, draw.first + draw.count - 1
	case buffer == nil:
		return 0, 0
	case buffer == i.indices.buffer && draw == i.indices.draw:
		return i.indices.first, i.indices.last
	}
	width := widthOf(draw.indexKind)
	end := min(draw.first+draw.count*width, i.bindForReading(buffer))
	piece := make([]byte, min(draw.count*width, 1<<20))
	first = math.MaxInt32
	for start := draw.first; start < end; start += len(piece) {
		data := piece[:min(len(piece), end-start)]
		i.gl.GetBufferSubData(webgl.COPY_READ_BUFFER, start, data)
		for ; len(data) >= width; data = data[width:] {
			index := int(littleEndian(data[:width]))
			first, last = min(first, index), max(last, index)
		}
	}
	i.indices = indexRange{buffer, draw, min(first, last), last}
	return i.indices.first, last
}
