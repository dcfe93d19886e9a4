# Builds against an installed Boltyard: cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(BoltyardExamples C)
find_package(Boltyard 0.1 REQUIRED)

add_executable(physics physics.c)
target_link_libraries(physics PRIVATE Boltyard::physics)

add_executable(fluid fluid.c)
target_link_libraries(fluid PRIVATE Boltyard::fluid)
