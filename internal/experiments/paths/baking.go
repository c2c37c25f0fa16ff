package paths

import (
	"math"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

const (
	// mergedCapBytes bounds the baked vertices and their indices together.
	mergedCapBytes = 128_000_000
	// mergedVertices is what 16-bit indices reach: 65535 restarts the primitive.
	mergedVertices = 65535
	// mergedIndices keeps a batch well under Firefox's 30 million indices a draw.
	mergedIndices = 8_000_000

	bakedVertexBytes = 48
	bakedPiece       = 4096
)

type bakedVertex struct {
	position, normal [3]float32
	uv               [2]float32
	// place is the rock's centre and scale, which its tint and shadow depend on.
	place [4]float32
}

// mergedRocks are the buffers of the merged path.
type mergedRocks struct {
	// batch is the rocks in one buffer, and most those that fit under the cap.
	batch, most int
	batches     []mergedBatch
	indexType   webgl.Enum
	// partOffsets say where each sub-mesh starts in the index buffer, in bytes.
	partOffsets []int

	gl                                 *webgl.Context
	model                              *scene.Model
	indices, colors                    webgl.Buffer
	indexBytes, colorBytes, batchBytes int
	piece                              []bakedVertex
	fill                               staticUpload
}

type mergedBatch struct {
	array    webgl.VertexArray
	vertices webgl.Buffer
}

func newMergedRocks(gl *webgl.Context, model *scene.Model) *mergedRocks {
	m := &mergedRocks{gl: gl, model: model, indexType: webgl.UNSIGNED_SHORT, piece: make([]bakedVertex, 0, bakedPiece)}
	m.batch = max(min(mergedVertices/len(model.Vertices), mergedIndices/len(model.Indices)), 1)
	indexSize := 2
	if len(model.Vertices) > mergedVertices {
		m.indexType, indexSize = webgl.UNSIGNED_INT, 4
	}
	for _, part := range model.Parts {
		m.partOffsets = append(m.partOffsets, m.indexBytes)
		m.indexBytes += m.batch * part.Count * indexSize
	}
	m.batchBytes = m.batch * len(model.Vertices) * bakedVertexBytes
	m.colorBytes = m.batch * len(model.Colors) * render.ColorBytes
	m.most = max(mergedCapBytes-m.indexBytes-m.colorBytes, 0) / m.batchBytes * m.batch
	return m
}

func (m *mergedRocks) bytes(rocks int) int {
	if rocks == 0 {
		return 0
	}
	return m.indexBytes + batchesOf(rocks, m.batch)*m.batchBytes
}

func (m *mergedRocks) prepare(frame *lab.Frame, more func() bool) (float64, error) {
	count := min(frame.Count, m.most)
	for len(m.batches)*m.batch < count {
		if err := m.addBatch(); err != nil {
			return 0, err
		}
	}
	return m.fill.upTo(frame, count, more, func(first int) int { return m.bake(frame, first, count) }), nil
}

func (m *mergedRocks) addBatch() error {
	gl := m.gl
	batch := mergedBatch{gl.CreateVertexArray("merged"), gl.CreateBuffer("merged.vertices")}
	gl.BindVertexArray(batch.array)
	gl.BindBuffer(webgl.ARRAY_BUFFER, batch.vertices)
	if err := render.Allocate(gl, webgl.ARRAY_BUFFER, m.batchBytes, webgl.STATIC_DRAW); err != nil {
		return err
	}
	offset := 0
	for location, size := range []int{3, 3, 2, 4} {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointer(location, size, webgl.FLOAT, false, bakedVertexBytes, offset)
		offset += 4 * size
	}
	m.pointAtColors()
	m.batches = append(m.batches, batch)
	if len(m.batches) > 1 {
		gl.BindBuffer(webgl.ELEMENT_ARRAY_BUFFER, m.indices)
		return nil
	}

	m.indices = gl.CreateBuffer("merged.indices")
	gl.BindBuffer(webgl.ELEMENT_ARRAY_BUFFER, m.indices)
	if err := render.Allocate(gl, webgl.ELEMENT_ARRAY_BUFFER, m.indexBytes, webgl.STATIC_DRAW); err != nil {
		return err
	}
	if m.indexType == webgl.UNSIGNED_SHORT {
		uploadMergedIndices[uint16](m)
	} else {
		uploadMergedIndices[uint32](m)
	}
	return nil
}

// pointAtColors gives the bound vertex array the model's colours, if it has any.
// Baking does not change them, so all batches share one buffer.
func (m *mergedRocks) pointAtColors() {
	if m.model.Colors == nil {
		return
	}
	if len(m.batches) == 0 {
		var colors []byte
		for range m.batch {
			colors = append(colors, webgl.Bytes(m.model.Colors)...)
		}
		m.colors = render.NewBuffer(m.gl, webgl.ARRAY_BUFFER, "merged.colors", colors)
	}
	m.gl.BindBuffer(webgl.ARRAY_BUFFER, m.colors)
	render.PointAtColors(m.gl)
}

// uploadMergedIndices lists each sub-mesh for every rock of a batch in turn, so
// that a shorter draw is the same sub-mesh of fewer rocks.
func uploadMergedIndices[Index uint16 | uint32](m *mergedRocks) {
	piece, offset := make([]Index, 0, 1<<16), 0
	flush := func() {
		data := webgl.Bytes(piece)
		m.gl.BufferSubData(webgl.ELEMENT_ARRAY_BUFFER, offset, data)
		piece, offset = piece[:0], offset+len(data)
	}
	for _, part := range m.model.Parts {
		for rock := range m.batch {
			for _, index := range m.model.Indices[part.First:][:part.Count] {
				if len(piece) == cap(piece) {
					flush()
				}
				piece = append(piece, Index(rock*len(m.model.Vertices))+Index(index))
			}
		}
	}
	flush()
}

// bake uploads the rocks from first to the end of their batch, or to count, and
// returns where it got to.
func (m *mergedRocks) bake(frame *lab.Frame, first, count int) (end int) {
	ring, motion, vertices := belt.Of(frame), belt.MotionOf(frame), m.model.Vertices
	end = min((first/m.batch+1)*m.batch, count)
	m.gl.BindBuffer(webgl.ARRAY_BUFFER, m.batches[first/m.batch].vertices)
	piece, offset := m.piece, first%m.batch*len(vertices)*bakedVertexBytes
	for rock := first; rock < end; rock++ {
		model := render.Matrix(ring.Matrix(ring.Rock(rock), &motion))
		scale := float32(math.Sqrt(float64(model[0]*model[0] + model[1]*model[1] + model[2]*model[2])))
		for index := range vertices {
			if len(piece) == cap(piece) {
				m.gl.BufferSubData(webgl.ARRAY_BUFFER, offset, webgl.Bytes(piece))
				piece, offset = piece[:0], offset+len(piece)*bakedVertexBytes
			}
			piece = append(piece, bakeVertex(&vertices[index], &model, scale))
		}
	}
	m.gl.BufferSubData(webgl.ARRAY_BUFFER, offset, webgl.Bytes(piece))
	return end
}
