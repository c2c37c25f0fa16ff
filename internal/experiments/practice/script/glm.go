package script

import "math"

// components are numbers, and the floats of vectors and matrices, one after another.
func components(values []Value) (floats []float32) {
	for _, value := range values {
		if data, is := value.(view); is && data.of.kind == blockType {
			floats = append(floats, data.read()...)
		} else {
			floats = append(floats, float32(toNumber(value)))
		}
	}
	return floats
}

// side is how many components a vector has, or how many columns a matrix.
func (t *Type) side() int { return t.bytes / t.element.bytes }

func (r *run) toBlock(value Value, to *Type) Value {
	data, _ := value.(view)
	list, isList := value.(*List)
	switch from := typeOf(value); {
	case value == nil:
		return leftUnset(r.allocate(to, to.bytes))
	case from.equals(to):
		return r.allocate(to, to.bytes, data.floats()...)
	case isList && list.of == nil && to.element == nil:
		return r.newStruct(to, list)
	case isList && list.of == nil:
		return r.construct(to, r.items(list))
	case from.kind != blockType:
		Fail("mismatch", "name", brief(to.name))
	}
	return r.newBlock(to, []Value{value})
}

func (r *run) newStruct(of *Type, items *List) view {
	made, offset := r.allocate(of, of.bytes), 0
	if len(items.cells) > len(of.fields) {
		Unsupported("braces", of.name)
	}
	for index, item := range items.cells {
		r.initialise(made.part(offset, of.fields[index].Type), item)
		offset += of.fields[index].Type.bytes
	}
	return made
}

// newBlock is one of GLM's constructors, or the copy of a struct.
func (r *run) newBlock(of *Type, args []Value) Value {
	from := typeOf(args[0])
	if len(args) == 1 && from.equals(of) {
		return r.toBlock(args[0], of)
	}
	if of.element == nil {
		Unsupported("", of.name+"(…)")
	}
	for index, arg := range args {
		if list, is := arg.(*List); is && list.of == nil && of.isMatrix() {
			args[index] = r.convert(list, of.element)
		}
	}
	floats, made, side := components(args), r.allocate(of, of.bytes), of.side()
	into := made.memory.floats
	isOne, isVector := len(args) == 1, typeOf(args[0]).element == Float
	switch {
	case isOne && len(floats) == 1 && !of.isMatrix():
		for index := range into {
			into[index] = floats[0]
		}
	case isOne && of.isMatrix() && (len(floats) == 1 || from.isMatrix()):
		// One number is the diagonal. A smaller matrix is filled up from the identity.
		for column := range side {
			if into[column*(side+1)] = 1; len(floats) == 1 {
				into[column*(side+1)] = floats[0]
			} else if column < from.side() {
				copy(into[column*side:][:side], floats[column*from.side():][:from.side()])
			}
		}
	case isOne && isVector && !of.isMatrix() && len(floats) > side,
		!isOne && len(floats) == len(into) && (!of.isMatrix() || len(args) == len(floats) || len(args) == side && isVector):
		copy(into, floats)
	default:
		Fail("noConstructor", "name", of.name, "found", len(floats), "wanted", len(into))
	}
	return made
}

// scalar is a number that stands beside a vector or a matrix. GLM's templates take only a float there.
func scalar(value Value) float32 {
	number, is := value.(float32)
	if toNumber(value); !is {
		Fail("notFloat", "found", typeOf(value).name)
	}
	return number
}

func (r *run) operateOnBlocks(operator string, left, right Value) Value {
	a, b := typeOf(left), typeOf(right)
	of, areBoth := a, a.kind == b.kind
	if a.kind != blockType {
		of = b
	}
	switch {
	case !isAmong(operator, "+ - * /") || of.element == nil:
		Fail("notNumber")
	case areBoth && operator == "*" && a.isMatrix() && (b == a || b == a.element):
		return r.product(left.(view).read(), right.(view))
	case areBoth && b.isMatrix() && (operator == "*" || operator == "/"):
		Unsupported("", a.name+" "+operator+" "+b.name)
	case areBoth && a != b:
		Fail("mismatch", "name", brief(a.name))
	}
	made := r.allocate(of, of.bytes)
	component := func(value Value, index int) float64 {
		if data, is := value.(view); is {
			return float64(data.read()[index])
		}
		return float64(scalar(value))
	}
	for index := range made.memory.floats {
		made.memory.floats[index] = float32(toNumber(arithmetic(operator, component(left, index), component(right, index))))
	}
	return made
}

// product multiplies a matrix by another, or by a vector.
func (r *run) product(matrix []float32, by view) view {
	made, columns, side := r.allocate(by.of, by.of.bytes), by.read(), by.of.side()
	for index := range columns {
		for inner := range side {
			made.memory.floats[index] += float32(matrix[side*inner+index%side] * columns[index/side*side+inner])
		}
	}
	return made
}

// block is an argument of one of GLM's templates, which convert nothing but braces.
func (r *run) block(value Value, of *Type) []float32 {
	if from := typeOf(value); from != of && from != loose {
		Fail("mismatch", "name", of.name)
	}
	return r.toBlock(value, of).(view).read()
}

func (r *run) addGLM() {
	for _, name := range []string{"translate", "scale", "rotate"} {
		r.names[name] = Function(func(call *Call) Value { return r.transform(name, call) })
	}
	r.provide("transpose", 1, func(call *Call) Value {
		of := typeOf(call.Args[0])
		if !of.isMatrix() {
			Fail("mismatch", "name", Mat4.name)
		}
		made, floats, side := r.allocate(of, of.bytes), call.Args[0].(view).read(), of.side()
		for index := range floats {
			made.memory.floats[index] = floats[index%side*side+index/side]
		}
		return made
	})
	r.provide("radians", 1, func(call *Call) Value {
		if typeOf(call.Args[0]) != doubleType {
			return scalar(call.Args[0]) * (math.Pi / 180)
		}
		return toNumber(call.Args[0]) * (math.Pi / 180)
	})
	r.provide("value_ptr", 1, func(call *Call) Value {
		if of := typeOf(call.Args[0]); of.kind != blockType || of.element == nil {
			Fail("mismatch", "name", Mat4.name)
		}
		return call.Args[0].(view).pointer(Float)
	})
	r.provide("make_mat4", 1, func(call *Call) Value {
		floats := call.Values(0)
		if len(floats) < 16 {
			Fail("outOfArray")
		}
		return r.allocate(Mat4, Mat4.bytes, floats...)
	})
}

// transform multiplies a mat4 by a translation, a scaling or a rotation.
func (r *run) transform(name string, call *Call) Value {
	count := 2 + int(truth(name == "rotate"))
	if len(call.Args) == count-1 {
		// GLM's extensions have these with no matrix.
		Unsupported("extension", name)
	}
	call.Takes(count, count)
	matrix, vector := r.block(call.Args[0], Mat4), r.block(call.Args[count-1], Vec3)
	other := r.newBlock(Mat4, []Value{1.0}).(view)
	floats := other.floats()
	switch name {
	case "translate":
		copy(floats[12:], vector)
	case "scale":
		floats[0], floats[5], floats[10] = vector[0], vector[1], vector[2]
	default:
		rotation(floats, float64(scalar(call.Args[1])), vector)
	}
	return r.product(matrix, other)
}

// rotation fills a matrix's upper left. As in GLM, the axis may have any length.
func rotation(floats []float32, angle float64, axis []float32) {
	sin, cos := math.Sincos(angle)
	size := math.Sqrt(float64(axis[0]*axis[0] + axis[1]*axis[1] + axis[2]*axis[2]))
	unit := func(index int) float64 { return float64(axis[index%3]) / size }
	for column := range 3 {
		for step, turn := range []float64{cos, sin * unit(column+2), -sin * unit(column+1)} {
			floats[4*column+(column+step)%3] = float32((1-cos)*unit(column)*unit(column+step) + turn)
		}
	}
}
