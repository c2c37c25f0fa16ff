package practice

import (
	"math"
	"strconv"

	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// addMesh makes a vertex array of positions that each have a colour after them, and
// leaves it bound.
func (w *world) addMesh(label, bufferLabel string, size int, vertices []float32, indices []uint32) mesh {
	made := mesh{array: w.Create(machine.Array, label), call: glstate.DrawCall{Count: len(vertices) / (size + 3)}}
	w.BindVertexArray(made.array)
	if indices != nil {
		w.buffer(webgl.ELEMENT_ARRAY_BUFFER, label+".indices", webgl.Bytes(indices))
		made.call = glstate.DrawCall{Count: len(indices), IndexType: webgl.UNSIGNED_INT}
	}
	made.vertices = w.floats(bufferLabel, vertices)
	w.attribute(0, size, 4*(size+3), 0, 0)
	w.attribute(colorLocation, 3, 4*(size+3), 4*size, 0)
	w.meshes = append(w.meshes, made)
	return made
}

func (w *world) addQuad(half float32) {
	var vertices []float32
	for _, corner := range []int{0, 1, 2, 2, 1, 3} {
		right, up := float32(corner%2), float32(corner/2)
		vertices = append(vertices, half*(2*right-1), half*(2*up-1), 0.35+0.6*right, 0.45+0.4*up, 0.95-0.5*right*up)
	}
	quad := w.addMesh("quadVAO", "quadVBO", 2, vertices, nil)
	w.give(handle(quad.array), "quadVAO", "VAO", "vao")
	w.allow(handle(quad.vertices), "quadVBO", "VBO")
}

var cubeIndices = []uint32{0, 2, 1, 1, 2, 3, 4, 5, 6, 6, 5, 7, 0, 1, 4, 4, 1, 5, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 5, 3, 7}

func cubeVertices() (vertices []float32) {
	for corner := range 8 {
		x, y, z := float32(corner&1), float32(corner>>1&1), float32(corner>>2)
		vertices = append(vertices, 0.5*x-0.25, 0.5*y-0.25, 0.5*z-0.25, 0.45+0.5*x, 0.5+0.4*y, 0.95-0.35*z)
	}
	return vertices
}

func (w *world) addCube() {
	cube := w.addMesh("cubeVAO", "cubeVBO", 3, cubeVertices(), cubeIndices)
	w.give(handle(cube.array), "cubeVAO", "VAO", "vao")
	w.allow(handle(cube.vertices), "cubeVBO", "VBO")
}

// part is a double pyramid, standing on the y axis but for a lean.
type part struct {
	sides                     int
	radius, bottom, top, lean float32
	color                     [3]float32
}

// rockParts are a stone with two crystals. No two have as many indices.
var rockParts = []part{
	{7, 0.36, -0.22, 0.17, 0, [3]float32{0.72, 0.68, 0.64}},
	{4, 0.13, 0, 0.62, 0.35, [3]float32{0.4, 0.92, 0.82}},
	{3, 0.13, 0, 0.44, -0.8, [3]float32{0.95, 0.5, 0.72}},
}

var vertexType = script.Struct("Vertex", script.Field{Name: "Position", Type: script.Vec3}, script.Field{Name: "Color", Type: script.Vec3})

// addRock makes a model as the tutorials' Model class holds one.
func (w *world) addRock() {
	var records []script.Value
	for number, part := range rockParts {
		var vertices []float32
		var indices []uint32
		add := func(x, y, z float32) {
			vertices = append(append(vertices, x+part.lean*y, y, z), part.color[:]...)
		}
		add(0, part.bottom, 0)
		add(0, part.top, 0)
		for side := range part.sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(part.sides))
			add(part.radius*float32(sin), (part.bottom+part.top)/2, part.radius*float32(cos))
			this, next := uint32(2+side), uint32(2+(side+1)%part.sides)
			indices = append(indices, 0, next, this, 1, this, next)
		}
		label := "meshes[" + strconv.Itoa(number) + "]."
		made := w.addMesh(label+"VAO", label+"VBO", 3, vertices, indices)
		var items []script.Value
		for _, index := range indices {
			items = append(items, script.Integer(index))
		}
		record := script.Record{"VAO": handle(made.array), "vao": handle(made.array), "VBO": handle(made.vertices), "indices": script.Items(items...)}
		if record["vertices"] = script.Array(vertices, script.Float); w.isInC() {
			record["vertices"] = script.Vector(vertices, vertexType)
		}
		records = append(records, record)
	}
	w.BindVertexArray(nil)
	textures := script.Items(script.Record{"id": script.Integer(1)})
	w.give(script.Record{"meshes": script.Items(records...), "textures_loaded": textures}, "rock")
}
