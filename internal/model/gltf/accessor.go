package gltf

import (
	"encoding/binary"
	"math"
	"sort"

	"instancinglab/internal/model"
)

// The types of component, under GL's numbers.
const (
	signedByte    = 5120
	unsignedByte  = 5121
	signedShort   = 5122
	unsignedShort = 5123
	unsignedInt   = 5125
	float         = 5126
)

// maxElements is what the most triangles could use.
const maxElements = 3 * model.MaxTriangles

// accessor is a typed list, read where it lies.
type accessor struct {
	entry        *value
	count, width int
	// dense has no view if the list is zeros but for its sparse values.
	dense                       column
	sparseCount                 int
	sparseIndices, sparseValues column
}

// column is evenly spaced elements in a buffer view.
type column struct {
	view           *view
	offset, stride int
	kind, size     int
	// most is the integer that stands for 1, or 0 if they are not normalized.
	most float64
	data []byte // set once the buffers have come
}

// accessorAt opens the accessor that an index names, or gives nil for no index.
// Its elements must have from least to most components.
func (r *reader) accessorAt(index *value, least, most int) *accessor {
	if !index.exists() {
		return nil
	}
	a := r.accessors[index.count()]
	if a == nil {
		a = r.openAccessor(index.follow("accessors"))
		r.accessors[index.count()], r.opened = a, append(r.opened, a)
	}
	if a.width < least || a.width > most {
		a.entry.member("type").refuse(model.BadValue)
	}
	return a
}

var widths = map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}

func (r *reader) openAccessor(entry *value) *accessor {
	a := &accessor{entry: entry, count: entry.member("count").count(), width: widths[entry.member("type").text()]}
	a.dense = columnOf(entry.member("componentType"), entry.member("normalized").isTrue())
	if entry.member("bufferView").exists() {
		a.dense.lay(entry, a.count, a.width)
	}
	if sparse := entry.member("sparse"); sparse.exists() {
		a.sparseCount = sparse.member("count").below(a.count + 1)
		indices := sparse.member("indices")
		a.sparseIndices, a.sparseValues = columnOf(indices.member("componentType"), false), a.dense
		a.sparseIndices.lay(indices, a.sparseCount, 1)
		a.sparseValues.lay(sparse.member("values"), a.sparseCount, a.width)
	}
	return a
}

func columnOf(componentType *value, normalized bool) column {
	c := column{kind: componentType.count(), size: 4}
	switch c.kind {
	case signedByte:
		c.size, c.most = 1, math.MaxInt8
	case unsignedByte:
		c.size, c.most = 1, math.MaxUint8
	case signedShort:
		c.size, c.most = 2, math.MaxInt16
	case unsignedShort:
		c.size, c.most = 2, math.MaxUint16
	default:
		componentType.require(c.kind == unsignedInt || c.kind == float, model.BadValue)
	}
	if !normalized {
		c.most = 0
	}
	return c
}

// lay puts a column in the view that its entry names, if it fits there.
func (c *column) lay(entry *value, count, width int) {
	c.view = entry.reader.viewAt(entry.member("bufferView"))
	c.offset, c.stride = entry.member("byteOffset").countOr(0), max(c.view.stride, width*c.size)
	c.view.entry.member("byteStride").require(c.view.stride == 0 || c.view.stride == c.stride, model.BadValue)
	entry.require(c.offset+max(count-1, 0)*c.stride+min(count, 1)*width*c.size <= c.view.length, model.OutOfBounds)
}

// bind gives an accessor its bytes, and checks the order that read relies on.
func (r *reader) bind(a *accessor) {
	for _, c := range []*column{&a.dense, &a.sparseIndices, &a.sparseValues} {
		if c.view != nil {
			c.data = c.view.bytes()[c.offset:]
		}
	}
	previous := -1.0
	for place := range a.sparseCount {
		index := a.sparseIndices.at(place, 0)
		if !(index > previous && index < float64(a.count)) {
			a.entry.member("sparse").member("indices").refuse(model.OutOfBounds)
		}
		previous = index
		r.job.Advance(0, 1)
	}
}

func (c *column) at(element, component int) (number float64) {
	data := c.data[element*c.stride+component*c.size:]
	switch c.kind {
	case float:
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data)))
	case unsignedInt:
		return float64(binary.LittleEndian.Uint32(data))
	case unsignedShort:
		number = float64(binary.LittleEndian.Uint16(data))
	case signedShort:
		number = float64(int16(binary.LittleEndian.Uint16(data)))
	case unsignedByte:
		number = float64(data[0])
	default:
		number = float64(int8(data[0]))
	}
	switch {
	case c.most == 0:
		return number
	case number < -c.most:
		return -1
	}
	return number / c.most
}

// read fills in an element, whose index is below the count. A nil accessor
// leaves the defaults that are there.
func (a *accessor) read(index int, into []float64) {
	if a == nil {
		return
	}
	from := &a.dense
	if a.sparseCount > 0 {
		place := sort.Search(a.sparseCount, func(place int) bool { return a.sparseIndices.at(place, 0) >= float64(index) })
		if place < a.sparseCount && a.sparseIndices.at(place, 0) == float64(index) {
			from, index = &a.sparseValues, place
		}
	}
	if from.view == nil {
		clear(into[:a.width])
		return
	}
	for component := range a.width {
		into[component] = from.at(index, component)
	}
}
