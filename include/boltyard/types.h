// The plain geometric values that Boltyard's libraries take and return.
// Metres and radians, right-handed.
#pragma once

typedef struct {
    float x, y, z;
} ByVec3;

// A rotation, of unit length. In a definition, all zeros stands for no rotation.
typedef struct {
    float x, y, z, w;
} ByQuat;

typedef struct {
    ByVec3 position;
    ByQuat rotation;
} ByPose;
