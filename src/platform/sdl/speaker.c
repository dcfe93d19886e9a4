#include "platform/speaker.h"

#include "platform/sdl/sdl_window.h"

#define SAMPLE_BYTES (2 * sizeof(float))

struct Speaker {
    SDL_AudioDeviceID device;
    int rate;
};

Speaker *speaker_open(void) {
    SDL_SetHint("SDL_AUDIO_DEVICE_APP_NAME", "Boltyard");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    SDL_AudioSpec wanted = {.freq = 48000, .format = AUDIO_F32SYS, .channels = 2, .samples = 512};
    SDL_AudioSpec given;
    SDL_AudioDeviceID device =
        SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (!device) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    SDL_PauseAudioDevice(device, 0);
    Speaker *speaker = memory_zeroed(1, sizeof *speaker);
    *speaker = (Speaker){device, given.freq};
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (speaker) {
        SDL_CloseAudioDevice(speaker->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        memory_free(speaker);
    }
}

int speaker_rate(Speaker *speaker) {
    return SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_PLAYING ? speaker->rate : 0;
}

int speaker_waiting(Speaker *speaker) {
    return (int)(SDL_GetQueuedAudioSize(speaker->device) / SAMPLE_BYTES);
}

void speaker_queue(Speaker *speaker, const void *samples, int count) {
    SDL_QueueAudio(speaker->device, samples, (Uint32)((size_t)count * SAMPLE_BYTES));
}
