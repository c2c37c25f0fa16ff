package gltf

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/model"
	"instancinglab/internal/model/modeltest"
)

type file = modeltest.File

var readers = model.Readers{GLTF: Read}

// fixture is a glTF in the making. Its methods return the index of what they add.
type fixture struct {
	data             []byte
	views, accessors []string
	// primitives and nodes default to one of each, and rest is more members of the root.
	primitives, nodes, rest string
}

func (f *fixture) view(values any, more string) int {
	for len(f.data)%4 != 0 {
		f.data = append(f.data, 0)
	}
	start := len(f.data)
	f.data, _ = binary.Append(f.data, binary.LittleEndian, values)
	f.views = append(f.views, fmt.Sprintf(`{"buffer":0,"byteOffset":%d,"byteLength":%d%s}`, start, len(f.data)-start, more))
	return len(f.views) - 1
}

var componentTypes = map[reflect.Kind]int{
	reflect.Int8: signedByte, reflect.Uint8: unsignedByte, reflect.Int16: signedShort,
	reflect.Uint16: unsignedShort, reflect.Uint32: unsignedInt, reflect.Float32: float,
}

func (f *fixture) accessor(kind string, values any, more string) int {
	list := reflect.ValueOf(values)
	f.accessors = append(f.accessors, fmt.Sprintf(`{"bufferView":%d,"componentType":%d,"count":%d,"type":%q%s}`,
		f.view(values, ""), componentTypes[list.Type().Elem().Kind()], list.Len()/widths[kind], kind, more))
	return len(f.accessors) - 1
}

// triangle has accessor 0 as positions, 1 as normals and 2 as UVs. It faces +z,
// its box is centred, and its corners are at distance 5.
func triangle() *fixture {
	f := &fixture{}
	f.accessor("VEC3", []float32{-3, -4, 0, 3, -4, 0, 3, 4, 0}, "")
	f.accessor("VEC3", []float32{0, 0, 1, 0, 0, 1, 0, 0, 1}, "")
	f.accessor("VEC2", []float32{0, 0, 1, 0, 1, 1}, "")
	return f
}

const plainAttributes = `"attributes":{"POSITION":0,"NORMAL":1,"TEXCOORD_0":2}`

// painted is a triangle with one material, and one texture of an image.
func painted(material string, texels ...[4]uint8) *fixture {
	f := triangle()
	f.primitives = `{` + plainAttributes + `,"material":0}`
	f.rest = fmt.Sprintf(`,"materials":[%s],"textures":[{"source":0}],"images":[{"bufferView":%d}]`,
		material, f.view([]byte(modeltest.PNG(texels...)), ""))
	return f
}

func (f *fixture) json(uri string) string {
	return fmt.Sprintf(`{"asset":{"version":"2.0"},"buffers":[{%s"byteLength":%d}],"bufferViews":[%s],"accessors":[%s],`+
		`"meshes":[{"primitives":[%s]}],"nodes":[%s]%s}`,
		uri, len(f.data), strings.Join(f.views, ","), strings.Join(f.accessors, ","),
		cmp.Or(f.primitives, `{`+plainAttributes+`}`), cmp.Or(f.nodes, `{"mesh":0}`), f.rest)
}

func (f *fixture) embedded() string {
	return f.json(`"uri":"data:application/octet-stream;base64,` + base64.StdEncoding.EncodeToString(f.data) + `",`)
}

func pack(json string, data []byte) string {
	word := func(value int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(value))) }
	json += strings.Repeat(" ", -len(json)&3)
	chunks := word(len(json)) + "JSON" + json + word(len(data)) + "BIN\x00" + string(data)
	return "glTF" + word(2) + word(12+len(chunks)) + chunks
}

// glb gives the file after some replacements in its JSON.
func (f *fixture) glb(edits ...string) file {
	return file{Name: "a.glb", Content: pack(strings.NewReplacer(edits...).Replace(f.json("")), f.data)}
}

func read(files ...file) modeltest.Result { return (&modeltest.Page{Files: files}).Import(readers) }

// checkCorners compares every triangle's corners, given at a size at which the
// farthest is at a distance of radius.
func checkCorners(t *testing.T, got modeltest.Result, radius float32, want ...mgl32.Vec3) {
	t.Helper()
	if len(got.Indices) != len(want) {
		t.Fatalf("%d corners, want %d", len(got.Indices), len(want))
	}
	for corner, index := range got.Indices {
		position := got.Vertices[index].Position.Mul(radius / model.Reach)
		modeltest.Near(t, fmt.Sprint("corner ", corner), position[:], want[corner][:]...)
	}
}

// checkFacing holds both the winding and the normals of every triangle.
func checkFacing(t *testing.T, got modeltest.Result, want mgl32.Vec3) {
	t.Helper()
	for first := 0; first < len(got.Indices); first += 3 {
		a, b, c := got.Vertices[got.Indices[first]], got.Vertices[got.Indices[first+1]], got.Vertices[got.Indices[first+2]]
		wound := b.Position.Sub(a.Position).Cross(c.Position.Sub(a.Position)).Normalize()
		for _, normal := range []mgl32.Vec3{wound, a.Normal, b.Normal, c.Normal} {
			modeltest.Near(t, "facing", normal[:], want[:]...)
		}
	}
}
