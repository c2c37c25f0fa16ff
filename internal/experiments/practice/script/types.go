package script

import (
	"strconv"
	"strings"
)

type typeKind uint8

const (
	looseType  typeKind = iota // auto, let, and the host's classes: whatever it is given
	wholeType                  // an integer
	realType                   // float or double
	blockType                  // a vector of GLM's, a matrix or a struct: floats, copied as a whole
	arrayType                  // a C array or a Float32Array
	vectorType                 // a std::vector, as long as its memory
	pointerType
)

// Type is how a value lies in memory.
type Type struct {
	name     string
	kind     typeKind
	bytes    int
	unsigned bool
	// length is an array's. isClass is set for a std::array and for an iterator, and toConst for a pointer to what must not change.
	length           int
	isClass, toConst bool
	// element is what an index gives.
	element *Type
	fields  []Field
}

// Field is a member of a struct.
type Field struct {
	Name string
	Type *Type
}

// The types that a host's data is made of.
var (
	Float = &Type{name: "float", kind: realType, bytes: 4}
	Vec2  = blockOf("vec2", Float, 2)
	Vec3  = blockOf("vec3", Float, 3)
	Vec4  = blockOf("vec4", Float, 4)
	Mat4  = blockOf("mat4", Vec4, 4)

	// loose is any value of JavaScript's, or one of the host's classes. auto is the type of its first value.
	loose    = &Type{name: "class"}
	auto     = &Type{name: "auto"}
	voidType = &Type{name: "void", bytes: 1}
	blocks   = []*Type{Vec2, Vec3, Vec4, Mat4, blockOf("mat3", Vec3, 3)}
)

// unknownLength is that of an array whose declaration has yet to run.
const unknownLength = -1

func blockOf(name string, element *Type, length int) *Type {
	return &Type{name: name, kind: blockType, bytes: length * element.bytes, element: element}
}

// Struct lays fields out one after another: floats need no padding.
func Struct(name string, fields ...Field) *Type {
	made := &Type{name: name, kind: blockType, fields: fields}
	for _, field := range fields {
		made.bytes += field.Type.bytes
	}
	return made
}

func arrayOf(element *Type, length int) *Type {
	return &Type{name: "array", kind: arrayType, bytes: max(length, 0) * element.bytes, element: element, length: length}
}

func vectorOf(element *Type) *Type {
	return &Type{name: "std::vector", kind: vectorType, bytes: 24, element: element}
}

func pointerTo(element *Type) *Type {
	return &Type{name: brief(element.name) + "*", kind: pointerType, bytes: 8, element: element}
}

// summary is the same for the types that a compiler takes for one, such as GLuint and unsigned int.
func (t *Type) summary() string {
	switch {
	case t.kind == blockType:
		return t.name
	case t.element != nil:
		return t.element.summary() + string(rune('a'+t.kind)) + strconv.Itoa(t.length)
	}
	return string([]byte{'a' + byte(t.kind), '0' + byte(t.bytes), '0' + byte(truth(t.unsigned))})
}

func (t *Type) equals(other *Type) bool {
	return t == other || t.bytes == other.bytes && t.summary() == other.summary()
}

func (t *Type) isMatrix() bool { return t.kind == blockType && t.element != nil && t.element != Float }

// decays reports whether it is a C array, which passes for a pointer to its first item.
func (t *Type) decays() bool { return t.kind == arrayType && !t.isClass }

// isIterator reports whether it steps like a pointer, but does not pass for one.
func (t *Type) isIterator() bool { return t.kind == pointerType && t.isClass }

// isFloats reports whether values of the type can lie in a memory.
func (t *Type) isFloats() bool {
	return t == Float || t.kind == blockType || t.kind == arrayType && t.element.isFloats()
}

// field gives a member's offset and type, which is nil if there is no such member.
func (t *Type) field(name string) (offset int, kind *Type) {
	for _, field := range t.fields {
		if field.Name == name {
			return offset, field.Type
		}
		offset += field.Type.bytes
	}
	if t.kind == blockType && t.element == Float && len(name) == 1 {
		if index := strings.Index("xyzwrgba", name); index >= 0 && index%4*4 < t.bytes {
			return index % 4 * 4, Float
		}
	}
	return 0, nil
}

func isAmong(word, words string) bool {
	for words != "" {
		var next string
		if next, words, _ = strings.Cut(words, " "); next == word {
			return true
		}
	}
	return false
}
