package inspect

import (
	"math"
	"slices"

	"instancinglab/internal/glstate"
	"instancinglab/internal/listing"
	"instancinglab/webgl"
)

// Draw is the state at one draw call, and may have what one run of the vertex shader fetched.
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

	// Strips are the bytes round those that the run fetched.
	Strips []Strip
	// Fetched is set if a run was read, and Selected if the reader chose it.
	Fetched, Selected bool
	Instance, Vertex  int
	// FirstVertex and LastVertex are the range of gl_VertexID.
	FirstVertex, LastVertex int

	call, uniform listing.Call
	wires         []wire
}

// InputColumn is the shader's input at a location. It has no Name if the shader
// does not read the location.
type InputColumn struct {
	Name, Type string
	// A matrix takes Columns locations, of which this is number Column.
	Column, Columns int
}

// Location is one that is enabled, or that the shader reads.
type Location struct {
	Location int
	Input    InputColumn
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

func (i *Inspector) snapshot(program *linked, call *webgl.Call, draw glstate.DrawCall) *Draw {
	array := i.state.Array
	shown := &Draw{
		Index: i.draws, Instances: draw.Instances,
		Program: program.handle.Label, VertexArray: array.Label,
	}
	shown.call.Set(call)
	shown.wires = slices.Clone(i.wiring.arrays[array])
	shown.uniform = i.uniform
	shown.uniform.Args = slices.Clone(i.uniform.Args)
	if draw.IndexType != 0 {
		shown.IndexBuffer = array.Indices.Name()
	}
	shown.Locations = locationsOf(array, program.inputsOf(i.gl))
	return shown
}

func locationsOf(array *glstate.VertexArray, inputs glstate.Inputs) (locations []Location) {
	for location, p := range array.Pointers {
		var column InputColumn
		if input := inputs.At(location); input != nil {
			column = InputColumn{input.Name, input.Type, location - input.Location, input.Columns}
		} else if !p.Enabled {
			continue
		}
		locations = append(locations, locationOf(location, column, &p))
	}
	return locations
}

func locationOf(location int, input InputColumn, p *glstate.Pointer) Location {
	return Location{
		Location: location, Input: input, Enabled: p.Enabled,
		Buffer: p.Buffer.Name(), Kind: p.Type.String(), Normalized: p.Normalized,
		Size: p.Size, Stride: p.Stride, Offset: p.Offset, Divisor: p.Divisor, Bytes: p.Bytes(),
	}
}

// fetch does what the GPU is about to do for one vertex of one instance, on the
// real buffers.
func (i *Inspector) fetch(shown *Draw, draw glstate.DrawCall, selection Selection) {
	defer i.gl.BindBuffer(webgl.COPY_READ_BUFFER, webgl.Buffer{})
	shown.FirstVertex, shown.LastVertex = i.verticesOf(draw)
	shown.fetch(i.state.Array, selection, i.readBytes)
}

func (d *Draw) fetch(array *glstate.VertexArray, selection Selection, read byteReader) {
	d.Fetched = true
	d.Instance = min(max(selection.Instance, 0), d.Instances-1)
	d.Vertex = min(max(selection.Vertex, d.FirstVertex), d.LastVertex)
	for _, readers := range readersOf(d.Locations, array) {
		d.Strips = append(d.Strips, readStrip(readers, d.Vertex, d.Instance, read))
	}
}

// Replay fills in the locations of a draw that was recorded elsewhere, whose buffers have their Data.
// With a selection, it also reads what that run fetched. The draw's counts must be set.
func (d *Draw) Replay(array *glstate.VertexArray, inputs glstate.Inputs, selection *Selection) {
	d.Locations = locationsOf(array, inputs)
	if selection != nil {
		d.fetch(array, *selection, func(buffer *glstate.Buffer, from, to int) ([]byte, int) {
			return buffer.Data[min(from, buffer.Size):min(to, buffer.Size)], buffer.Size
		})
	}
}

func (i *Inspector) readBytes(buffer *glstate.Buffer, from, to int) (data []byte, size int) {
	size = i.bindForReading(buffer)
	if data = make([]byte, max(min(to, size)-from, 0)); len(data) > 0 {
		i.gl.GetBufferSubData(webgl.COPY_READ_BUFFER, from, data)
	}
	return data, size
}

// bindForReading uses a target that no draw depends on.
func (i *Inspector) bindForReading(buffer *glstate.Buffer) (size int) {
	i.gl.BindBuffer(webgl.COPY_READ_BUFFER, webgl.Buffer{Object: buffer.Handle})
	return i.gl.GetBufferParameter(webgl.COPY_READ_BUFFER, webgl.BUFFER_SIZE)
}

// indexRange remembers the lowest and highest index of a draw, since a merged
// mesh has millions to look through.
type indexRange struct {
	buffer      *glstate.Buffer
	draw        glstate.DrawCall
	first, last int
}

func (i *Inspector) verticesOf(draw glstate.DrawCall) (first, last int) {
	buffer := i.state.Array.Indices
	switch {
	case draw.IndexType == 0:
		return draw.First, draw.First + draw.Count - 1
	case buffer == nil:
		return 0, 0
	case buffer == i.indices.buffer && draw == i.indices.draw:
		return i.indices.first, i.indices.last
	}
	width := glstate.BytesOf(draw.IndexType)
	end := min(draw.First+draw.Count*width, i.bindForReading(buffer))
	piece := make([]byte, min(draw.Count*width, 1<<20))
	first = math.MaxInt32
	for start := draw.First; start < end; start += len(piece) {
		data := piece[:min(len(piece), end-start)]
		i.gl.GetBufferSubData(webgl.COPY_READ_BUFFER, start, data)
		for ; len(data) >= width; data = data[width:] {
			index := int(glstate.Unsigned(data[:width]))
			first, last = min(first, index), max(last, index)
		}
	}
	i.indices = indexRange{buffer, draw, min(first, last), last}
	return i.indices.first, last
}
