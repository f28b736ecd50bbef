package video

import (
	"encoding/binary"
	"math"
)

// The bytes of 16-bit sound in one stereo sample, and in one frame.
const samplePCM, framePCM = 4, 4 * frameSamples

// appendPCM appends sound as little-endian 16-bit integers.
func appendPCM(pcm []byte, sound []float32) []byte {
	for _, v := range sound {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(math.Round(float64(max(-1, min(v, 1)))*math.MaxInt16))))
	}
	return pcm
}
