package webgl

import "strconv"

// Enum is a GLenum, or a mask of buffer bits.
type Enum uint32

// The constants keep GL's spelling, so that code reads like the tutorials.
const (
	POINTS                          Enum = 0x0000
	LINES                           Enum = 0x0001
	ZERO                            Enum = 0x0000
	ONE                             Enum = 0x0001
	TRIANGLES                       Enum = 0x0004
	DEPTH_BUFFER_BIT                Enum = 0x0100
	SRC_ALPHA                       Enum = 0x0302
	ONE_MINUS_SRC_ALPHA             Enum = 0x0303
	INVALID_ENUM                    Enum = 0x0500
	INVALID_VALUE                   Enum = 0x0501
	INVALID_OPERATION               Enum = 0x0502
	OUT_OF_MEMORY                   Enum = 0x0505
	INVALID_FRAMEBUFFER_OPERATION   Enum = 0x0506
	CULL_FACE                       Enum = 0x0B44
	DEPTH_TEST                      Enum = 0x0B71
	BLEND                           Enum = 0x0BE2
	SCISSOR_TEST                    Enum = 0x0C11
	MAX_TEXTURE_SIZE                Enum = 0x0D33
	TEXTURE_2D                      Enum = 0x0DE1
	BYTE                            Enum = 0x1400
	UNSIGNED_BYTE                   Enum = 0x1401
	SHORT                           Enum = 0x1402
	UNSIGNED_SHORT                  Enum = 0x1403
	INT                             Enum = 0x1404
	UNSIGNED_INT                    Enum = 0x1405
	FLOAT                           Enum = 0x1406
	DOUBLE                          Enum = 0x140A
	HALF_FLOAT                      Enum = 0x140B
	UNSIGNED_INT_2_10_10_10_REV     Enum = 0x8368
	INT_2_10_10_10_REV              Enum = 0x8D9F
	RGBA                            Enum = 0x1908
	RENDERER                        Enum = 0x1F01
	NEAREST                         Enum = 0x2600
	LINEAR                          Enum = 0x2601
	LINEAR_MIPMAP_NEAREST           Enum = 0x2701
	TEXTURE_MAG_FILTER              Enum = 0x2800
	TEXTURE_MIN_FILTER              Enum = 0x2801
	TEXTURE_WRAP_S                  Enum = 0x2802
	TEXTURE_WRAP_T                  Enum = 0x2803
	COLOR_BUFFER_BIT                Enum = 0x4000
	RGBA8                           Enum = 0x8058
	SAMPLE_ALPHA_TO_COVERAGE        Enum = 0x809E
	SAMPLES                         Enum = 0x80A9
	DEPTH_COMPONENT24               Enum = 0x81A6
	CLAMP_TO_EDGE                   Enum = 0x812F
	MIRRORED_REPEAT                 Enum = 0x8370
	TEXTURE0                        Enum = 0x84C0
	BUFFER_SIZE                     Enum = 0x8764
	RGBA32F                         Enum = 0x8814
	QUERY_RESULT                    Enum = 0x8866
	QUERY_RESULT_AVAILABLE          Enum = 0x8867
	MAX_VERTEX_ATTRIBS              Enum = 0x8869
	ARRAY_BUFFER                    Enum = 0x8892
	ELEMENT_ARRAY_BUFFER            Enum = 0x8893
	TIME_ELAPSED_EXT                Enum = 0x88BF
	STREAM_DRAW                     Enum = 0x88E0
	STATIC_DRAW                     Enum = 0x88E4
	DYNAMIC_DRAW                    Enum = 0x88E8
	DYNAMIC_COPY                    Enum = 0x88EA
	UNIFORM_BUFFER                  Enum = 0x8A11
	MAX_UNIFORM_BLOCK_SIZE          Enum = 0x8A30
	UNIFORM_BUFFER_OFFSET_ALIGNMENT Enum = 0x8A34
	FRAGMENT_SHADER                 Enum = 0x8B30
	VERTEX_SHADER                   Enum = 0x8B31
	COMPILE_STATUS                  Enum = 0x8B81
	LINK_STATUS                     Enum = 0x8B82
	TEXTURE_2D_ARRAY                Enum = 0x8C1A
	RASTERIZER_DISCARD              Enum = 0x8C89
	INTERLEAVED_ATTRIBS             Enum = 0x8C8C
	TRANSFORM_FEEDBACK_BUFFER       Enum = 0x8C8E
	COLOR_ATTACHMENT0               Enum = 0x8CE0
	DEPTH_ATTACHMENT                Enum = 0x8D00
	FRAMEBUFFER                     Enum = 0x8D40
	RENDERBUFFER                    Enum = 0x8D41
	MAX_VERTEX_UNIFORM_VECTORS      Enum = 0x8DFB
	COPY_READ_BUFFER                Enum = 0x8F36
	COPY_WRITE_BUFFER               Enum = 0x8F37
	GPU_DISJOINT_EXT                Enum = 0x8FBB
	SYNC_GPU_COMMANDS_COMPLETE      Enum = 0x9117
	ALREADY_SIGNALED                Enum = 0x911A
	CONDITION_SATISFIED             Enum = 0x911C
	FIRST_VERTEX_CONVENTION_WEBGL   Enum = 0x8E4D
	CONTEXT_LOST_WEBGL              Enum = 0x9242
	UNMASKED_RENDERER_WEBGL         Enum = 0x9246

	MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS Enum = 0x8C8A
)

var enumNames = map[Enum]string{
	POINTS:                          "POINTS",
	DOUBLE:                          "DOUBLE",
	HALF_FLOAT:                      "HALF_FLOAT",
	UNSIGNED_INT_2_10_10_10_REV:     "UNSIGNED_INT_2_10_10_10_REV",
	INT_2_10_10_10_REV:              "INT_2_10_10_10_REV",
	ONE:                             "ONE",
	TRIANGLES:                       "TRIANGLES",
	DEPTH_BUFFER_BIT:                "DEPTH_BUFFER_BIT",
	SRC_ALPHA:                       "SRC_ALPHA",
	ONE_MINUS_SRC_ALPHA:             "ONE_MINUS_SRC_ALPHA",
	INVALID_ENUM:                    "INVALID_ENUM",
	INVALID_VALUE:                   "INVALID_VALUE",
	INVALID_OPERATION:               "INVALID_OPERATION",
	OUT_OF_MEMORY:                   "OUT_OF_MEMORY",
	INVALID_FRAMEBUFFER_OPERATION:   "INVALID_FRAMEBUFFER_OPERATION",
	CULL_FACE:                       "CULL_FACE",
	DEPTH_TEST:                      "DEPTH_TEST",
	BLEND:                           "BLEND",
	SCISSOR_TEST:                    "SCISSOR_TEST",
	MAX_TEXTURE_SIZE:                "MAX_TEXTURE_SIZE",
	TEXTURE_2D:                      "TEXTURE_2D",
	BYTE:                            "BYTE",
	UNSIGNED_BYTE:                   "UNSIGNED_BYTE",
	SHORT:                           "SHORT",
	UNSIGNED_SHORT:                  "UNSIGNED_SHORT",
	INT:                             "INT",
	UNSIGNED_INT:                    "UNSIGNED_INT",
	FLOAT:                           "FLOAT",
	RGBA:                            "RGBA",
	RENDERER:                        "RENDERER",
	NEAREST:                         "NEAREST",
	LINEAR:                          "LINEAR",
	LINEAR_MIPMAP_NEAREST:           "LINEAR_MIPMAP_NEAREST",
	TEXTURE_MAG_FILTER:              "TEXTURE_MAG_FILTER",
	TEXTURE_MIN_FILTER:              "TEXTURE_MIN_FILTER",
	TEXTURE_WRAP_S:                  "TEXTURE_WRAP_S",
	TEXTURE_WRAP_T:                  "TEXTURE_WRAP_T",
	COLOR_BUFFER_BIT:                "COLOR_BUFFER_BIT",
	RGBA8:                           "RGBA8",
	SAMPLE_ALPHA_TO_COVERAGE:        "SAMPLE_ALPHA_TO_COVERAGE",
	SAMPLES:                         "SAMPLES",
	DEPTH_COMPONENT24:               "DEPTH_COMPONENT24",
	CLAMP_TO_EDGE:                   "CLAMP_TO_EDGE",
	MIRRORED_REPEAT:                 "MIRRORED_REPEAT",
	TEXTURE0:                        "TEXTURE0",
	BUFFER_SIZE:                     "BUFFER_SIZE",
	RGBA32F:                         "RGBA32F",
	QUERY_RESULT:                    "QUERY_RESULT",
	QUERY_RESULT_AVAILABLE:          "QUERY_RESULT_AVAILABLE",
	MAX_VERTEX_ATTRIBS:              "MAX_VERTEX_ATTRIBS",
	ARRAY_BUFFER:                    "ARRAY_BUFFER",
	ELEMENT_ARRAY_BUFFER:            "ELEMENT_ARRAY_BUFFER",
	TIME_ELAPSED_EXT:                "TIME_ELAPSED_EXT",
	STREAM_DRAW:                     "STREAM_DRAW",
	STATIC_DRAW:                     "STATIC_DRAW",
	DYNAMIC_DRAW:                    "DYNAMIC_DRAW",
	DYNAMIC_COPY:                    "DYNAMIC_COPY",
	UNIFORM_BUFFER:                  "UNIFORM_BUFFER",
	MAX_UNIFORM_BLOCK_SIZE:          "MAX_UNIFORM_BLOCK_SIZE",
	UNIFORM_BUFFER_OFFSET_ALIGNMENT: "UNIFORM_BUFFER_OFFSET_ALIGNMENT",
	FRAGMENT_SHADER:                 "FRAGMENT_SHADER",
	VERTEX_SHADER:                   "VERTEX_SHADER",
	COMPILE_STATUS:                  "COMPILE_STATUS",
	LINK_STATUS:                     "LINK_STATUS",
	TEXTURE_2D_ARRAY:                "TEXTURE_2D_ARRAY",
	RASTERIZER_DISCARD:              "RASTERIZER_DISCARD",
	INTERLEAVED_ATTRIBS:             "INTERLEAVED_ATTRIBS",
	TRANSFORM_FEEDBACK_BUFFER:       "TRANSFORM_FEEDBACK_BUFFER",
	COLOR_ATTACHMENT0:               "COLOR_ATTACHMENT0",
	DEPTH_ATTACHMENT:                "DEPTH_ATTACHMENT",
	FRAMEBUFFER:                     "FRAMEBUFFER",
	RENDERBUFFER:                    "RENDERBUFFER",
	MAX_VERTEX_UNIFORM_VECTORS:      "MAX_VERTEX_UNIFORM_VECTORS",
	COPY_READ_BUFFER:                "COPY_READ_BUFFER",
	COPY_WRITE_BUFFER:               "COPY_WRITE_BUFFER",
	GPU_DISJOINT_EXT:                "GPU_DISJOINT_EXT",
	SYNC_GPU_COMMANDS_COMPLETE:      "SYNC_GPU_COMMANDS_COMPLETE",
	ALREADY_SIGNALED:                "ALREADY_SIGNALED",
	CONDITION_SATISFIED:             "CONDITION_SATISFIED",
	CONTEXT_LOST_WEBGL:              "CONTEXT_LOST_WEBGL",
	UNMASKED_RENDERER_WEBGL:         "UNMASKED_RENDERER_WEBGL",

	MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS: "MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS",
	COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT:           "COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT",
}

// String gives the constant's name. GL reuses 0 and 1 for several; here they
// are POINTS and ONE.
func (e Enum) String() string {
	if name, known := enumNames[e]; known {
		return name
	}
	if e > TEXTURE0 && e < TEXTURE0+32 {
		return "TEXTURE" + strconv.Itoa(int(e-TEXTURE0))
	}
	return "0x" + strconv.FormatUint(uint64(e), 16)
}
